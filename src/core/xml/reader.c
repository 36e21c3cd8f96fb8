#include "core/xml/xml.h"

#include <libxml/parser.h>
#include <string.h>

#include "core/error.h"
#include "core/text.h"

#define QUOTED_CHARACTERS 40 // of a bad value, in its message
#define MAX_ITEMS 1500000    // a scene with the most roads and keyframes has 900,000
#define MAX_ATTRIBUTES 100

// An element or attribute that has been read points to the reader from its `_private` field.
struct XmlReader {
    char *file_name;
    xmlDoc *document;
    GError *error;
};

static void fail_at(XmlReader *reader, long line, const char *cause)
{
    if (reader->error)
        return;
    g_autofree char *shown = g_strchomp(text_sanitise(cause));
    error_set(&reader->error, ERROR_FAILURE, "%s:%ld: %s", reader->file_name, MAX(line, 1), shown);
}

void xml_fail(XmlElement element, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fail_at(element.reader, xmlGetLineNo(element.node), cause);
}

static const char *name_of(const xmlNode *node)
{
    return node ? (const char *)node->name : "";
}

static bool is_text(const xmlNode *node)
{
    return node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE;
}

static void refuse_doctype(void *context, G_GNUC_UNUSED const xmlChar *name,
                           G_GNUC_UNUSED const xmlChar *public_id,
                           G_GNUC_UNUSED const xmlChar *system_id)
{
    xmlParserCtxt *parser = context;
    fail_at(parser->_private, parser->input->line, "a DOCTYPE is not allowed; remove it");
    xmlStopParser(parser);
}

static void keep_parser_error(void *context, const xmlError *error)
{
    const xmlParserCtxt *parser = context;
    if (error->level < XML_ERR_ERROR)
        return;
    g_autofree char *cause = g_strconcat(
        error->code == XML_ERR_TAG_NOT_FINISHED ? "the file is cut short, and so is " : "",
        "not well-formed XML: ", error->message, NULL);
    fail_at(parser->_private, error->line, cause);
}

// Counts the markup before parsing, because libxml2 spends hundreds of bytes on each node, and
// compares each of an element's attributes with all the others. Returns the limit that is exceeded,
// as the cause for a message, and sets the line; or NULL. Skipping zero bytes handles UTF-16.
static const char *check_markup_limits(const char *data, size_t size, long *line)
{
    int items = 0, attributes = 0;
    char last = 0;
    bool in_element = false; // as against a comment, a declaration or what follows an end tag
    *line = 1;
    for (const char *byte = data; byte < data + size; byte++) {
        *line += *byte == '\n';
        if (!*byte || g_ascii_isspace(*byte))
            continue;
        if (last == '<')
            in_element = !strchr("/!?", *byte);
        int opens_value = in_element && last == '=' && (*byte == '"' || *byte == '\'');
        items += opens_value || (last == '<' && *byte != '/');
        attributes = *byte == '<' ? 0 : attributes + opens_value;
        if (items > MAX_ITEMS)
            return "the file is past the limit of 1,500,000 elements and attributes";
        if (attributes > MAX_ATTRIBUTES)
            return "an element is past the limit of 100 attributes";
        last = *byte;
    }
    return NULL;
}

static void parse(XmlReader *reader, GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    long line = 1;
    const char *excess = size ? check_markup_limits(data, size, &line) : "the file is empty";
    if (excess) {
        fail_at(reader, line, excess);
        return;
    }
    xmlParserCtxt *parser = xmlNewParserCtxt();
    parser->_private = reader;
    parser->sax->internalSubset = refuse_doctype;
    // Encoding errors bypass the parser's own handler; only the global one keeps them off stderr.
    xmlSetStructuredErrorFunc(parser, (xmlStructuredErrorFunc)keep_parser_error);
    reader->document = xmlCtxtReadMemory(parser, data, (int)MIN(size, INT_MAX), NULL, NULL,
                                         XML_PARSE_NONET | XML_PARSE_COMPACT | XML_PARSE_BIG_LINES);
    xmlSetStructuredErrorFunc(NULL, NULL);
    xmlFreeParserCtxt(parser);
}

bool xml_has_root(GBytes *bytes, const char *root_name)
{
    XmlElement root = xml_open("", bytes, root_name, INT_MAX);
    bool has = g_str_equal(name_of(root.node), root_name);
    xml_close(root, NULL);
    return has;
}

XmlElement xml_open(const char *file_name, GBytes *bytes, const char *root_name, int newest)
{
    XmlReader *reader = g_new0(XmlReader, 1);
    reader->file_name = g_strdup(file_name);
    parse(reader, bytes);

    XmlElement root = {reader, xmlDocGetRootElement(reader->document)};
    if (!g_str_equal(name_of(root.node), root_name))
        xml_fail(root, "this is a <%s> file, not a <%s>", name_of(root.node), root_name);
    xml_require(root, "version");
    int version = xml_integer(root, "version", 1, INT_MAX, 1);
    if (version > newest)
        xml_fail(root,
                 "this %s is version %d, from a newer Warren; this one reads up to version %d",
                 root_name, version, newest);
    return root;
}

static void report_unread(XmlReader *reader, xmlNode *node)
{
    // An attribute with a prefix, such as xml:lang, is some other program's.
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if (!attribute->_private && !attribute->ns)
            xml_fail((XmlElement){reader, node}, "<%s> takes no attribute \"%s\"", name_of(node),
                     (const char *)attribute->name);

    for (xmlNode *child = node->children; child && !reader->error; child = child->next) {
        XmlElement place = {reader, child};
        if (child->type == XML_ELEMENT_NODE && child->_private)
            report_unread(reader, child);
        else if (child->type == XML_ELEMENT_NODE)
            xml_fail(place, "<%s> does not belong in <%s>", name_of(child), name_of(node));
        else if (is_text(child) && !child->_private && !xmlIsBlankNode(child))
            xml_fail(place, "there is stray text in <%s>", name_of(node));
    }
}

bool xml_close(XmlElement root, GError **error)
{
    XmlReader *reader = root.reader;
    if (!reader->error)
        report_unread(reader, root.node);
    bool good = !reader->error;
    if (!good)
        g_propagate_error(error, reader->error);
    xmlFreeDoc(reader->document);
    g_free(reader->file_name);
    g_free(reader);
    return good;
}

static XmlElement find_from(XmlReader *reader, xmlNode *node, const char *name)
{
    for (; node && !reader->error; node = xmlNextElementSibling(node))
        if (g_str_equal(name_of(node), name)) {
            node->_private = reader;
            return (XmlElement){reader, node};
        }
    return (XmlElement){reader, NULL};
}

XmlElement xml_first(XmlElement parent, const char *name)
{
    return find_from(parent.reader, xmlFirstElementChild(parent.node), name);
}

XmlElement xml_next(XmlElement sibling)
{
    return find_from(sibling.reader, xmlNextElementSibling(sibling.node), name_of(sibling.node));
}

XmlElement xml_only(XmlElement parent, const char *name)
{
    XmlElement first = xml_first(parent, name);
    XmlElement second = xml_next(first);
    if (second.node)
        xml_fail(second, "<%s> takes only one <%s>", name_of(parent.node), name);
    return first;
}

// NULL if it is missing.
static char *take_value(XmlElement element, const char *key)
{
    xmlNode *node = element.node;
    xmlAttr *attribute = key ? xmlHasNsProp(node, (const xmlChar *)key, NULL) : NULL;
    if (!node || (key && !attribute))
        return NULL;
    if (attribute)
        attribute->_private = element.reader;

    GString *value = g_string_new(NULL);
    for (xmlNode *part = attribute ? attribute->children : node->children; part; part = part->next)
        if (is_text(part) && part->content) {
            part->_private = element.reader;
            g_string_append(value, (const char *)part->content);
        }
    return g_string_free(value, false);
}

static void refuse_value(XmlElement element, const char *key, const char *value, const char *wanted)
{
    g_autofree char *start =
        g_utf8_substring(value, 0, MIN(g_utf8_strlen(value, -1), QUOTED_CHARACTERS));
    xml_fail(element, "the %s of <%s> must be %s, not \"%s\"", key ? key : "text",
             name_of(element.node), wanted, g_strstrip(start));
}

bool xml_has(XmlElement element, const char *key)
{
    g_autofree char *value = take_value(element, key);
    return value != NULL;
}

void xml_require(XmlElement element, const char *key)
{
    if (!xml_has(element, key))
        xml_fail(element, "<%s> needs the attribute \"%s\"", name_of(element.node), key);
}

static gboolean unescape(const GMatchInfo *match, GString *text, G_GNUC_UNUSED void *unused)
{
    g_autofree char *digits = g_match_info_fetch(match, 1);
    g_string_append_unichar(text, (gunichar)g_ascii_strtoull(digits, NULL, 16));
    return false;
}

char *xml_string(XmlElement element, const char *key, const char *fallback)
{
    g_autofree char *value = take_value(element, key);
    if (!value)
        return g_strdup(fallback);
    if (!strstr(value, "_x"))
        return g_steal_pointer(&value);
    g_autoptr(GRegex) escape = g_regex_new("_x(000[1-9A-F]|001[0-9A-F]|005F|FFF[EF])_", 0, 0, NULL);
    return g_regex_replace_eval(escape, value, -1, 0, 0, unescape, NULL, NULL);
}

// NaN unless the text is one decimal number, with or without spaces round it.
static double decimal(char *text)
{
    char *end = NULL;
    double number = g_ascii_strtod(g_strstrip(text), &end);
    return end > text && !*end && isfinite(number) && !strpbrk(text, "xX") ? number : NAN;
}

static double take_number(XmlElement element, const char *key, double low, double high, bool whole)
{
    g_autofree char *value = take_value(element, key);
    if (!value)
        return NAN;
    double number = decimal(value);
    if (number >= low && number <= high && (!whole || number == floor(number)))
        return number;

    g_autofree char *range =
        g_strdup_printf("a %snumber from %.10g to %.10g", whole ? "whole " : "", low, high);
    bool has_comma = !whole && strchr(value, ',');
    refuse_value(element, key, value, has_comma ? "one number, with a point for decimals" : range);
    return NAN;
}

double xml_number(XmlElement element, const char *key, double low, double high, double fallback)
{
    double number = take_number(element, key, low, high, false);
    return isnan(number) ? fallback : number;
}

int xml_integer(XmlElement element, const char *key, int low, int high, int fallback)
{
    double number = take_number(element, key, low, high, true);
    return isnan(number) ? fallback : (int)number;
}

int xml_choice(XmlElement element, const char *key, const char *const names[], int fallback)
{
    g_autofree char *value = take_value(element, key);
    if (!value)
        return fallback;
    g_strstrip(value);
    g_autoptr(GString) wanted = g_string_new(NULL);
    for (int i = 0; names[i]; i++) {
        if (g_ascii_strcasecmp(value, names[i]) == 0)
            return i;
        g_string_append_printf(wanted, "%s%s",
                               i == 0         ? ""
                               : names[i + 1] ? ", "
                                              : " or ",
                               names[i]);
    }
    refuse_value(element, key, value, wanted->str);
    return fallback;
}

bool xml_boolean(XmlElement element, const char *key, bool fallback)
{
    static const char *const NAMES[] = {"false", "true", "0", "1", NULL};
    return xml_choice(element, key, NAMES, fallback) % 2;
}

Vec2 xml_point(XmlElement element, const char *key, double reach)
{
    xml_require(element, key);
    g_autofree char *value = take_value(element, key);
    if (!value)
        return (Vec2){0};
    g_auto(GStrv) parts = g_strsplit(value, ",", 2);
    Vec2 point = {NAN, NAN};
    if (g_strv_length(parts) == 2)
        point = (Vec2){decimal(parts[0]), decimal(parts[1])};
    if (fabs(point.x) <= reach && fabs(point.z) <= reach)
        return point;

    g_autofree char *near = g_strdup_printf("within the limit of %.10g km from 0,0", reach / 1000);
    refuse_value(element, key, value,
                 isnan(point.x + point.z) ? "two numbers, as in 12.5,-40" : near);
    return (Vec2){0};
}

GBytes *xml_bytes(XmlElement element, const char *child_name)
{
    GString *text = g_string_new(NULL);
    xml_each (child, element, child_name) {
        g_autofree char *part = take_value(child, XML_TEXT);
        g_string_append(text, part);
    }
    size_t size = 0;
    if (text->len > 1)
        g_base64_decode_inplace(text->str, &size);
    return g_bytes_new_take(g_string_free(text, false), size);
}
