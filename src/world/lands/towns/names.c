#include "world/lands/towns/names.h"

#include <glib.h>

#include "core/text.h"

#define PERIOD 3       // regions; each square of this side uses every word once
#define REGION_WORDS 8 // one for each of its towns

// The word at a place in a shuffled list. It follows that one place back through the swaps of a
// Fisher-Yates shuffle.
static const char *shuffled_word(WordList list, Random random, int place)
{
    place %= list.count;
    for (int i = 1; i < list.count; i++) {
        int other = random_int(&random, 0, i);
        place = place == i ? other : place == other ? i : place;
    }
    return list.words[place];
}

void names_town(const TownSpec *spec, const LandRegion *region, const TownSite *site,
                char name[TOWN_NAME_SIZE])
{
    int square =
        floor_modulo(region->coords.x, PERIOD) * PERIOD + floor_modulo(region->coords.z, PERIOD);
    const char *word =
        shuffled_word(spec->town_words, stream_at(region->seed, STREAM_NAME_ORDER, (Vec2i){0, 0}),
                      square * REGION_WORDS + (int)(site - region->sites));
    const TownKind *kind = &spec->kinds[site->character];
    WordList forms = site->is_coastal ? kind->coastal_names : kind->inland_names;
    Random random = stream_at(site->seed, STREAM_NAME, (Vec2i){0, 0});
    const char *form = forms.words[random_int(&random, 0, forms.count - 1)];
    int before = (int)strcspn(form, "*");
    g_snprintf(name, TOWN_NAME_SIZE, "%.*s%s%s", before, form, word, form + before + 1);
}

const char *names_next_street(TownDraft *town, const StreetClass *street)
{
    if (!street->suffixes[0])
        return NULL;
    WordList words = town->spec->street_words;
    int number = town->names++;
    const char *word =
        shuffled_word(words, stream_at(town->site->seed, STREAM_NAME_ORDER, (Vec2i){0, 0}), number);
    int suffix = (number % words.count + number / words.count) % STREET_SUFFIXES;
    char name[TOWN_NAME_SIZE];
    g_snprintf(name, sizeof name, "%s %s", word, street->suffixes[suffix]);
    return text_intern(name);
}
