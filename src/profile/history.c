#include "profile/history.h"

#include <inttypes.h>

#include "core/list.h"
#include "core/seed.h"

#define SEEDS_SECTION "recent"
#define SEEDS_KEY "seeds"
#define HINTS_SECTION "hints"
#define LEARNT "learnt"

static bool has_seed(const uint64_t *seeds, uint64_t seed)
{
    list_each (each, seeds)
        if (*each == seed)
            return true;
    return false;
}

void history_promote(uint64_t **seeds, uint64_t seed)
{
    uint64_t *promoted = NULL;
    arrput(promoted, seed);
    list_each (older, *seeds)
        if (*older != seed && arrlen(promoted) < MAX_RECENT_SEEDS)
            arrput(promoted, *older);
    arrfree(*seeds);
    *seeds = promoted;
}

uint64_t *history_read_seeds(Ini *ini)
{
    const IniLine *line = ini_find(ini, SEEDS_SECTION, SEEDS_KEY);
    if (!line)
        return NULL;
    uint64_t *seeds = NULL;
    g_auto(GStrv) words = g_strsplit_set(line->value, ", \t", -1);
    for (char **word = words; *word && arrlen(seeds) < MAX_RECENT_SEEDS; word++) {
        uint64_t seed = 0;
        if (!**word)
            continue;
        if (!seed_is_number(*word) || !seed_parse(*word, &seed, NULL))
            ini_warn(ini, line, SEEDS_KEY " takes seeds' numbers, not \"%.40s\"", *word);
        else if (!has_seed(seeds, seed))
            arrput(seeds, seed);
    }
    return seeds;
}

void history_write_recent_seed(Ini *ini, uint64_t seed)
{
    uint64_t *seeds = history_read_seeds(ini);
    history_promote(&seeds, seed);
    g_autoptr(GString) text = g_string_new(NULL);
    list_each (each, seeds)
        g_string_append_printf(text, "%s%" PRIu64, text->len ? ", " : "", *each);
    ini_set(ini, SEEDS_SECTION, SEEDS_KEY, text->str);
    arrfree(seeds);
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
