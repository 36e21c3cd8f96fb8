#include "core/seed.h"

#include <string.h>

#include "core/error.h"
#include "core/random.h"
#include "core/text.h"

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

char *seed_words(const char *text)
{
    if (!g_utf8_validate(text, -1, NULL) || seed_is_number(text))
        return NULL;
    g_autofree char *words = g_strstrip(text_sanitise(text));
    uint64_t typed = 0, shown = 0;
    bool same = seed_parse(text, &typed, NULL) && seed_parse(words, &shown, NULL) && typed == shown;
    return same && strlen(words) <= SEED_MAX_WORDS ? g_steal_pointer(&words) : NULL;
}

uint64_t seed_from_time(int64_t microseconds)
{
    return hash_combine(0, (uint64_t)microseconds) % 1000000000;
}

uint64_t seed_of_day(int64_t microseconds)
{
    g_autoptr(GDateTime) now = g_date_time_new_from_unix_utc(microseconds / G_USEC_PER_SEC);
    int year = 0, month = 0, day = 0;
    g_date_time_get_ymd(now, &year, &month, &day);
    return (uint64_t)year * 10000 + (uint64_t)month * 100 + (uint64_t)day;
}
