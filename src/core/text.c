#include "core/text.h"

#include <string.h>

#include "core/error.h"

#define POOL_BLOCK 4096 // bytes
#define UTF8_MARK "\xEF\xBB\xBF"
#define REPLACEMENT 0xFFFD // the character that stands for one that cannot be shown

static bool is_plain(const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (g_ascii_iscntrl(bytes[i]) && !g_ascii_isspace(bytes[i]))
            return false;
    return true;
}

char *text_decode(GBytes *contents, GError **error)
{
    size_t size = 0;
    const char *bytes = g_bytes_get_data(contents, &size);
    if (size == 0)
        return g_strdup("");
    g_autofree char *converted = NULL;
    if (size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0)) {
        converted = g_convert(bytes, (gssize)size, "UTF-8", "UTF-16", NULL, &size, NULL);
        bytes = converted;
    }
    if (!bytes || !is_plain(bytes, size)) {
        error_set(error, ERROR_FAILURE, "this is not plain text: save it as UTF-8");
        return NULL;
    }
    // Files that were joined have a mark at the start of each part.
    GString *text = g_string_sized_new(size);
    const char *end = bytes + size;
    for (const char *mark; (mark = g_strstr_len(bytes, end - bytes, UTF8_MARK));) {
        g_string_append_len(text, bytes, mark - bytes);
        bytes = mark + strlen(UTF8_MARK);
    }
    return g_string_free(g_string_append_len(text, bytes, end - bytes), false);
}

char *text_take_line(char **rest)
{
    char *line = *rest;
    if (!*line)
        return NULL;
    char *end = line + strcspn(line, "\r\n");
    *rest = end + (*end == '\r');
    *rest += **rest == '\n';
    *end = '\0';
    return line;
}

bool text_is_one_of(const char *text, const char *words)
{
    for (;; words++) {
        size_t length = strcspn(words, "|");
        if (strncmp(text, words, length) == 0 && !text[length])
            return true;
        words += length;
        if (!*words)
            return false;
    }
}

char *text_sanitise(const char *bytes)
{
    g_autofree char *valid = g_strdelimit(g_utf8_make_valid(bytes, -1), "\t\r\n", ' ');
    GString *text = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(text, g_unichar_iscntrl(character) ? REPLACEMENT : character);
    }
    return g_string_free(text, false);
}

void text_remove_direction_controls(char *text)
{
    char *kept = text;
    for (const char *at = text, *next; *at; at = next) {
        gunichar character = g_utf8_get_char(at);
        next = g_utf8_next_char(at);
        bool embeds = character >= 0x202a && character <= 0x202e;
        bool isolates = character >= 0x2066 && character <= 0x2069;
        while (!embeds && !isolates && at < next)
            *kept++ = *at++;
    }
    *kept = '\0';
}

const char *text_direction_guard(const char *text)
{
    const gunichar first = 0x590, last = 0x8ff; // the blocks of the right-to-left scripts
    for (; *text; text = g_utf8_next_char(text))
        if (g_utf8_get_char(text) >= first && g_utf8_get_char(text) <= last)
            return "\u200e";
    return "";
}

const char *text_intern(const char *text)
{
    static GMutex lock;
    static GStringChunk *pool;
    g_mutex_lock(&lock);
    if (!pool)
        pool = g_string_chunk_new(POOL_BLOCK);
    const char *copy = g_string_chunk_insert_const(pool, text);
    g_mutex_unlock(&lock);
    return copy;
}
