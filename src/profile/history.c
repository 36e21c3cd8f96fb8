#include "profile/history.h"

#include <string.h>

#include "core/list.h"
#include "core/text.h"

#define RECENT_SECTION "recent"
#define SEEDS_KEY "seeds"
#define WORDS_KEY "words"
#define TOWNS_KEY "towns"
#define HINTS_SECTION "hints"
#define LEARNT "learnt"

static bool has_seed(const Seed *seeds, Seed seed)
{
    list_each (each, seeds)
        if (seed_equal(*each, seed))
            return true;
    return false;
}

void named_seeds_add(NamedSeed **named, const char *text)
{
    NamedSeed added = {.words = seed_words(text)};
    if (!added.words)
        return;
    seed_parse(added.words, &added.number, NULL);
    list_each (each, *named) {
        if (each->number == added.number) {
            g_free(each->words);
            *each = added;
            return;
        }
    }
    arrput(*named, added);
}

void named_seeds_free(NamedSeed *named)
{
    list_each (each, named)
        g_free(each->words);
    arrfree(named);
}

const char *named_seeds_find(const NamedSeed *named, uint64_t number)
{
    list_each (each, named)
        if (each->number == number)
            return each->words;
    return NULL;
}

void history_promote(Seed **seeds, Seed seed)
{
    Seed *promoted = NULL;
    arrput(promoted, seed);
    list_each (older, *seeds)
        if (!seed_equal(*older, seed) && arrlen(promoted) < MAX_RECENT_SEEDS)
            arrput(promoted, *older);
    arrfree(*seeds);
    *seeds = promoted;
}

Seed *history_read_seeds(Ini *ini)
{
    const IniLine *line = ini_find(ini, RECENT_SECTION, SEEDS_KEY);
    if (!line)
        return NULL;
    Seed *seeds = NULL;
    g_auto(GStrv) words = g_strsplit_set(line->value, ", \t", -1);
    for (char **word = words; *word && arrlen(seeds) < MAX_RECENT_SEEDS; word++) {
        Seed seed = {0};
        if (!**word)
            continue;
        if (!seed_is_number(*word) || !seed_parse_in(LAND_CLASSIC, *word, &seed, NULL))
            ini_warn(ini, line, SEEDS_KEY " takes seeds' numbers, not \"%.40s\"", *word);
        else if (!has_seed(seeds, seed))
            arrput(seeds, seed);
    }
    return seeds;
}

// Words hash to their number, so they need no other link to the list of seeds.
NamedSeed *history_read_words(const Ini *ini)
{
    const IniLine *line = ini_find(ini, RECENT_SECTION, WORDS_KEY);
    g_auto(GStrv) entries = g_strsplit(line ? line->value : "", ",", MAX_RECENT_SEEDS);
    NamedSeed *named = NULL;
    for (char **entry = entries; *entry; entry++) {
        g_autofree char *text = g_uri_unescape_string(*entry, NULL);
        named_seeds_add(&named, text ? text : *entry);
    }
    return named;
}

void history_write_recent_seed(Ini *ini, Seed seed, const char *words)
{
    Seed *seeds = history_read_seeds(ini);
    history_promote(&seeds, seed);
    NamedSeed *named = history_read_words(ini);
    named_seeds_add(&named, words);

    g_autoptr(GString) numbers = g_string_new(NULL), names = g_string_new(NULL);
    list_each (each, seeds) {
        g_string_append_printf(numbers, "%s%s", numbers->len ? ", " : "", seed_code(*each).text);
        const char *name = named_seeds_find(named, each->number);
        if (name)
            g_string_append_uri_escaped(g_string_append(names, names->len ? ", " : ""), name, " ",
                                        true);
    }
    ini_set(ini, RECENT_SECTION, SEEDS_KEY, numbers->str);
    if (named)
        ini_set(ini, RECENT_SECTION, WORDS_KEY, names->str);
    named_seeds_free(named);
    arrfree(seeds);
}

static void recent_town_free(RecentTown town)
{
    g_free(town.name);
    g_free(town.path);
}

void recent_towns_promote(RecentTown **towns, const char *name, const char *path)
{
    RecentTown *promoted = NULL;
    arrput(promoted, ((RecentTown){.name = text_sanitise(name), .path = g_strdup(path)}));
    list_each (older, *towns) {
        if (!g_str_equal(older->path, promoted->path) && arrlen(promoted) < MAX_RECENT_TOWNS)
            arrput(promoted, *older);
        else
            recent_town_free(*older);
    }
    arrfree(*towns);
    *towns = promoted;
}

void recent_towns_free(RecentTown *towns)
{
    list_each (town, towns)
        recent_town_free(*town);
    arrfree(towns);
}

char *history_town_entry(const char *name, const char *path)
{
    GString *entry = g_string_append_uri_escaped(g_string_new(NULL), name, " ", true);
    g_string_append_uri_escaped(g_string_append_c(entry, ':'), path, "/", true);
    return g_string_free(entry, false);
}

static void promote_entry(RecentTown **towns, const char *entry)
{
    const char *colon = strchr(entry, ':');
    g_autofree char *name = colon ? g_uri_unescape_segment(entry, colon, NULL) : NULL;
    g_autofree char *path = colon ? g_uri_unescape_string(colon + 1, NULL) : NULL;
    if (name && path && g_path_is_absolute(path))
        recent_towns_promote(towns, name, path);
}

RecentTown *history_read_towns(const Ini *ini)
{
    const IniLine *line = ini_find(ini, RECENT_SECTION, TOWNS_KEY);
    g_auto(GStrv) entries = g_strsplit(line ? line->value : "", ",", -1);
    RecentTown *towns = NULL;
    for (unsigned i = g_strv_length(entries); i-- > 0;)
        promote_entry(&towns, g_strstrip(entries[i]));
    return towns;
}

void history_write_recent_town(Ini *ini, const char *entry)
{
    RecentTown *towns = history_read_towns(ini);
    promote_entry(&towns, entry);
    g_autoptr(GString) entries = g_string_new(NULL);
    list_each (town, towns) {
        g_autofree char *each = history_town_entry(town->name, town->path);
        g_string_append_printf(entries, "%s%s", entries->len ? ", " : "", each);
    }
    ini_set(ini, RECENT_SECTION, TOWNS_KEY, entries->str);
    recent_towns_free(towns);
}

bool history_read_learnt(const Ini *ini, Action action)
{
    const IniLine *line = ini_find(ini, HINTS_SECTION, action_name(action));
    return line && g_ascii_strcasecmp(line->value, LEARNT) == 0;
}

void history_write_learnt(Ini *ini, Action action, bool learnt)
{
    ini_set(ini, HINTS_SECTION, action_name(action), learnt ? LEARNT : "new");
}
