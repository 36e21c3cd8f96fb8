#include "core/seed.h"

#include <string.h>

#include "core/error.h"
#include "core/random.h"
#include "core/text.h"

#define NUMBER_DIGITS 20 // in a code, after the land's

static const char *const LAND_TITLES[LAND_COUNT] = {"Classic", "Coast", "River", "Alpine",
                                                    "Desert"};

// ---- Lands

// -1 if the word, which may end in a comma, names none.
static int land_code(const char *word, size_t length)
{
    length -= length > 0 && word[length - 1] == ',';
    for (int code = 0; code < LAND_COUNT; code++)
        if (strlen(LAND_TITLES[code]) == length &&
            g_ascii_strncasecmp(word, LAND_TITLES[code], length) == 0)
            return code;
    return -1;
}

static bool land_from_code(int code, Land *land, GError **error)
{
    if (code >= 0 && code < LAND_COUNT) {
        *land = (Land)code;
        return true;
    }
    g_autoptr(GString) names = g_string_new(LAND_NAMES[0]);
    for (int i = 1; i < LAND_COUNT; i++)
        g_string_append_printf(names, "%s%s", i + 1 < LAND_COUNT ? ", " : " and ", LAND_NAMES[i]);
    return error_set(error, ERROR_USAGE, "this version has no such land: it has %s", names->str);
}

bool land_is_name(const char *word)
{
    return land_code(word, strlen(word)) >= 0;
}

bool land_parse(const char *word, Land *land, GError **error)
{
    return land_from_code(land_code(word, strlen(word)), land, error);
}

const char *land_title(Land land)
{
    return LAND_TITLES[land];
}

// ---- Reading

// Compatibility composition also turns no-break and wide spaces into plain ones.
static char *canonical_text(const char *text)
{
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    if (!composed)
        return NULL;
    g_autofree char *folded = g_utf8_casefold(composed, -1);
    return g_strstrip(g_utf8_normalize(folded, -1, G_NORMALIZE_NFKC));
}

static bool all_digits(const char *text)
{
    return *text && text[strspn(text, "0123456789")] == '\0';
}

bool seed_is_number(const char *text)
{
    g_autofree char *canonical = canonical_text(text);
    return canonical && all_digits(canonical);
}

bool seed_parse(const char *text, uint64_t *seed, GError **error)
{
    g_autofree char *canonical = canonical_text(text);
    if (!canonical)
        return error_set(error, ERROR_USAGE, "the seed is not UTF-8 text");
    if (!*canonical)
        return error_set(error, ERROR_USAGE, "the seed is blank: give a number or some words");

    guint64 number = 0;
    if (!all_digits(canonical)) {
        for (const char *byte = canonical; *byte; byte++)
            number = hash_combine(number, (unsigned char)*byte);
    } else if (!g_ascii_string_to_unsigned(canonical, 10, 0, G_MAXUINT64, &number, NULL)) {
        return error_set(error, ERROR_USAGE, "the seed %s is past the largest, %" G_GUINT64_FORMAT,
                         canonical, G_MAXUINT64);
    }
    *seed = number;
    return true;
}

bool seed_parse_in(Land land, const char *text, Seed *seed, GError **error)
{
    g_autofree char *canonical = canonical_text(text);
    const char *digits =
        canonical && all_digits(canonical) ? canonical + strspn(canonical, "0") : "";
    uint64_t number = 0;
    bool is_code = strlen(digits) == NUMBER_DIGITS + 1 && seed_parse(digits + 1, &number, NULL);
    if (is_code ? !land_from_code(*digits - '0', &land, error) : !seed_parse(text, &number, error))
        return false;
    *seed = (Seed){land, number};
    return true;
}

const char *seed_split_label(const char *text, Land *land)
{
    text += strspn(text, " ");
    size_t length = strcspn(text, " ");
    const char *rest = text + length + strspn(text + length, " ");
    return *rest && land_from_code(land_code(text, length), land, NULL) ? rest : NULL;
}

// ---- Writing

SeedCode seed_code(Seed seed)
{
    SeedCode code;
    if (seed.land == LAND_CLASSIC)
        g_snprintf(code.text, sizeof code.text, "%" G_GUINT64_FORMAT, seed.number);
    else
        g_snprintf(code.text, sizeof code.text, "%d%0*" G_GUINT64_FORMAT, (int)seed.land,
                   NUMBER_DIGITS, seed.number);
    return code;
}

char *seed_label(Seed seed, const char *words)
{
    if (seed.land == LAND_CLASSIC)
        return g_strdup(words ? words : seed_code(seed).text);
    return words ? g_strdup_printf("%s, %s", land_title(seed.land), words)
                 : g_strdup_printf("%s %" G_GUINT64_FORMAT, land_title(seed.land), seed.number);
}

char *seed_arguments(Seed seed, const char *words)
{
    GString *line = g_string_new(NULL);
    if (seed.land != LAND_CLASSIC)
        g_string_append_printf(line, "%s ", LAND_NAMES[seed.land]);
    g_autofree char *quoted = words ? g_shell_quote(words) : NULL;
    if (quoted)
        g_string_append_printf(line, "--seed %s", quoted);
    else
        g_string_append_printf(line, "%" G_GUINT64_FORMAT, seed.number);
    return g_string_free(line, false);
}

char *seed_words(const char *text)
{
    if (!g_utf8_validate(text, -1, NULL) || seed_is_number(text))
        return NULL;
    g_autofree char *words = g_strstrip(text_sanitise(text));
    uint64_t typed = 0, shown = 0;
    bool same = seed_parse(text, &typed, NULL) && seed_parse(words, &shown, NULL) && typed == shown;
    return same && strlen(words) <= SEED_MAX_WORDS ? g_steal_pointer(&words) : NULL;
}

// ---- From the clock

uint64_t seed_from_time(int64_t microseconds)
{
    return hash_combine(0, (uint64_t)microseconds) % 1000000000;
}

Land land_from_time(int64_t microseconds)
{
    return (Land)(1 + hash_combine(1, (uint64_t)microseconds) % (LAND_COUNT - 1));
}

uint64_t seed_of_day(int64_t microseconds)
{
    g_autoptr(GDateTime) now = g_date_time_new_from_unix_utc(microseconds / G_USEC_PER_SEC);
    int year = 0, month = 0, day = 0;
    g_date_time_get_ymd(now, &year, &month, &day);
    return (uint64_t)year * 10000 + (uint64_t)month * 100 + (uint64_t)day;
}
