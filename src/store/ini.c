#include "store/ini.h"

#include <assert.h>
#include <string.h>

#include "core/text.h"

#define BLANKS " \t"
#define MAX_WARNING_CHARACTERS 200

typedef struct {
    const char *start, *end;
} Span;

static void line_free(void *data)
{
    IniLine *line = data;
    g_free(line->text);
    g_free(line->section);
    g_free(line->key);
    g_free(line->value);
    g_free(line);
}

Ini *ini_new(const char *name)
{
    Ini ini = {
        .name = g_strdup(name),
        .lines = g_ptr_array_new_with_free_func(line_free),
        .entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .newline = "\n",
    };
    return g_memdup2(&ini, sizeof ini);
}

void ini_free(Ini *ini)
{
    g_queue_clear_full(&ini->warnings, g_free);
    g_hash_table_unref(ini->entries);
    g_ptr_array_unref(ini->lines);
    g_free(ini->name);
    g_free(ini);
}

char *ini_fold(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *plain = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    return g_strstrip(g_utf8_casefold(plain, -1));
}

static char *fold_name(const char *name, size_t length)
{
    g_autofree char *copy = g_strndup(name, length);
    return g_strdelimit(ini_fold(copy), " -", '_');
}

static char *entry_id(const char *section, const char *key)
{
    g_autofree char *id = g_strconcat(section, "\n", key, NULL);
    return fold_name(id, strlen(id));
}

static IniLine *find_entry(const Ini *ini, const char *section, const char *key)
{
    g_autofree char *id = entry_id(section, key);
    return g_hash_table_lookup(ini->entries, id);
}

const IniLine *ini_find(const Ini *ini, const char *section, const char *key)
{
    return find_entry(ini, section, key);
}

void ini_warn(Ini *ini, const IniLine *line, const char *format, ...)
{
    if (ini->warnings.length == INI_MAX_WARNINGS)
        g_queue_push_tail(&ini->warnings, g_strdup_printf("%s has more faults.", ini->name));
    if (ini->warnings.length > INI_MAX_WARNINGS)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = text_sanitise(fault);
    if (g_utf8_strlen(valid, -1) > MAX_WARNING_CHARACTERS)
        *g_utf8_offset_to_pointer(valid, MAX_WARNING_CHARACTERS) = '\0';
    g_queue_push_tail(&ini->warnings,
                      g_strdup_printf("%s, line %d: %s.", ini->name, line->number, valid));
}

// An entry's value, with any quotes. A comment starts at a # or a ; that follows a blank.
static Span value_span(const char *text)
{
    const char *start = text + strcspn(text, "=:") + 1;
    start += strspn(start, BLANKS);
    const char *end = start;
    for (const char *word = start; *word && !strchr("#;", *word); word = end + strspn(end, BLANKS))
        end = word + strcspn(word, BLANKS);
    return (Span){start, end};
}

static char *parse_value(const char *text)
{
    Span span = value_span(text);
    if (span.end - span.start >= 2 && strchr("\"'", *span.start) && span.end[-1] == *span.start)
        span = (Span){span.start + 1, span.end - 1};
    return g_strndup(span.start, (size_t)(span.end - span.start));
}

static void index_entry(Ini *ini, IniLine *line)
{
    const IniLine *earlier = find_entry(ini, line->section, line->key);
    if (earlier && strcmp(earlier->value, line->value) != 0)
        ini_warn(ini, line, "%s is also on line %d, which is ignored", line->key, earlier->number);
    g_hash_table_insert(ini->entries, entry_id(line->section, line->key), line);
}

// False if the line cannot be parsed.
static bool insert_line(Ini *ini, guint index, const char *text, int number)
{
    const IniLine *above = index ? ini->lines->pdata[index - 1] : NULL;
    IniLine *line = g_new(IniLine, 1);
    *line = (IniLine){.text = g_strdup(text), .number = number};
    g_ptr_array_insert(ini->lines, (int)index, line);

    g_autofree char *plain = ini_fold(text);
    if (plain[0] == '[' && strchr(plain, ']')) {
        line->section = fold_name(plain + 1, strcspn(plain + 1, "]"));
        return true;
    }
    line->section = g_strdup(above ? above->section : "");
    if (!plain[0] || strchr("#;", plain[0]) || g_str_has_prefix(plain, "//"))
        return true;
    size_t key_length = strcspn(text, "=:");
    if (!text[key_length] || !g_unichar_isalnum(g_utf8_get_char(plain)))
        return false;
    line->key = fold_name(text, key_length);
    line->value = parse_value(text);
    index_entry(ini, line);
    return true;
}

Ini *ini_parse(const char *name, GBytes *contents)
{
    g_autofree char *text = text_decode(contents, NULL);
    if (!text)
        return NULL;
    g_autoptr(Ini) ini = ini_new(name);
    if (strstr(text, "\r\n"))
        ini->newline = "\r\n";
    for (char *rest = text, *line; (line = text_take_line(&rest));) {
        guint index = ini->lines->len;
        if (!insert_line(ini, index, line, (int)index + 1))
            ini_warn(ini, ini->lines->pdata[index], "this is not KEY = VALUE, and is ignored");
    }
    bool nonsense = ini->warnings.length > 0 && g_hash_table_size(ini->entries) == 0;
    return nonsense ? NULL : g_steal_pointer(&ini);
}

GBytes *ini_format(const Ini *ini)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < ini->lines->len; i++) {
        const IniLine *line = ini->lines->pdata[i];
        g_string_append(g_string_append(text, line->text), ini->newline);
    }
    return g_string_free_to_bytes(text);
}

// Blank lines, and comments that follow them, belong with the next section.
static guint section_end(const Ini *ini, const char *section)
{
    g_autofree char *name = fold_name(section, strlen(section));
    guint end = 0;
    for (guint i = 0; i < ini->lines->len; i++) {
        const IniLine *line = ini->lines->pdata[i];
        bool blank = !line->text[strspn(line->text, BLANKS)];
        if (strcmp(line->section, name) == 0 && (end == 0 || line->key || (end == i && !blank)))
            end = i + 1;
    }
    return end;
}

static void add_to_section(Ini *ini, const char *section, const char *text)
{
    assert(!strpbrk(text, "\r\n"));
    guint end = section_end(ini, section);
    if (end == 0) {
        g_autofree char *heading = g_strdup_printf("[%s]", section);
        if (ini->lines->len > 0)
            insert_line(ini, ini->lines->len, "", 0);
        insert_line(ini, ini->lines->len, heading, 0);
        end = ini->lines->len;
    }
    insert_line(ini, end, text, 0);
}

void ini_comment(Ini *ini, const char *section, const char *comment)
{
    g_autofree char *text = g_strconcat("# ", comment, NULL);
    add_to_section(ini, section, text);
}

void ini_set(Ini *ini, const char *section, const char *key, const char *value)
{
    assert(!strpbrk(value, "#;\r\n"));
    IniLine *line = find_entry(ini, section, key);
    if (!line) {
        g_autofree char *text = g_strconcat(key, " = ", value, NULL);
        add_to_section(ini, section, text);
        return;
    }
    g_autofree char *old = line->text;
    Span span = value_span(old);
    const char *gap = *span.end && span.start == span.end ? " " : "";
    line->text = g_strdup_printf("%.*s%s%s%s", (int)(span.start - old), old, value, gap, span.end);
    g_free(line->value);
    line->value = g_strdup(value);
}
