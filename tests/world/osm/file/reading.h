// Reads a town from memory, and checks what comes of it.
#pragma once

#include "world/osm/town_file.h"

static inline OsmExtract *read_bytes(const void *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    GError *error = NULL;
    OsmExtract *extract = osm_extract_parse("town", bytes, &error);
    if (error)
        fail_msg("%s", error->message);
    return extract;
}

static inline OsmExtract *read_text(const char *text)
{
    return read_bytes(text, strlen(text));
}

// Frees the error.
static inline void assert_error(GError *error, const char *cause, const char *remedy)
{
    assert_non_null(error);
    if (!strstr(error->message, cause) || !strstr(error->message, remedy))
        fail_msg("\"%s\" lacks \"%s\" or \"%s\"", error->message, cause, remedy);
    g_error_free(error);
}

static inline void assert_refused(const void *data, size_t size, const char *cause,
                                  const char *remedy)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    GError *error = NULL;
    assert_null(osm_extract_parse("town", bytes, &error));
    assert_true(g_str_has_prefix(error->message, "town: "));
    assert_error(error, cause, remedy);
}

// Frees the extract.
static inline uint64_t take_hash(OsmExtract *extract)
{
    uint64_t hash = extract->hash;
    osm_extract_free(extract);
    return hash;
}
