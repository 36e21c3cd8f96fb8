// Reads OpenStreetMap XML by SAX, so that no tree is built.
#include "world/osm/file/readers.h"

#include <libxml/parser.h>
#include <string.h>

#include "core/error.h"
#include "core/list.h"
#include "core/text.h"

#define MAX_QUOTES 2000 // in one start tag: libxml2 compares each attribute with all the others
#define MAX_REMARK_BYTES 160
#define TAIL_BYTES 4096
#define NUMBER_BYTES 128

// How many elements are open. Only <nd> is read at the last depth.
enum { DEPTH_ROOT = 1, DEPTH_OBJECT, DEPTH_PART, DEPTH_MEMBER_PART };

typedef struct {
    const char *bytes;
    size_t size, offset;
    int quotes; // since the last '<'
    xmlParserCtxt *parser;
    OsmElements *elements;
    GError *error;
    int depth;
    bool is_root_closed;

    bool in_object;
    OsmType type;
    OsmElement object;
    bool in_member;
    OsmElement member; // a way, which Overpass can spell out inside its relation
    GString *remark;   // NULL outside one
    bool is_error;     // whether the remark is an <error>
} Reader;

// As libxml2 passes them: five pointers each.
typedef struct {
    const xmlChar **fields;
    int count;
} Attributes;

// Not terminated. `start` is NULL if the attribute is absent.
typedef struct {
    const char *start;
    size_t size;
} Value;

static Value find_value(Attributes attributes, const char *name)
{
    enum { NAME, PREFIX, URI, START, END, FIELD_COUNT };
    for (int i = 0; i < attributes.count; i++) {
        const xmlChar **field = attributes.fields + i * FIELD_COUNT;
        if ((char)field[NAME][0] == name[0] && strcmp((const char *)field[NAME], name) == 0)
            return (Value){(const char *)field[START], (size_t)(field[END] - field[START])};
    }
    return (Value){0};
}

static bool has_value(Attributes attributes, const char *name, const char *text)
{
    Value value = find_value(attributes, name);
    return value.start && value.size == strlen(text) && memcmp(value.start, text, value.size) == 0;
}

// Empty if it is absent or too long.
static void copy_value(Attributes attributes, const char *name, char text[NUMBER_BYTES])
{
    Value value = find_value(attributes, name);
    size_t size = value.size < NUMBER_BYTES ? value.size : 0;
    if (value.start)
        memcpy(text, value.start, size);
    text[size] = '\0';
}

static double parse_number(const char *text)
{
    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    return end > text && !end[strspn(end, " ")] ? number : NAN;
}

static double read_number(Attributes attributes, const char *name)
{
    char text[NUMBER_BYTES];
    copy_value(attributes, name, text);
    return parse_number(text);
}

static int64_t read_id(Attributes attributes, const char *name)
{
    char text[NUMBER_BYTES], *end = NULL;
    copy_value(attributes, name, text);
    int64_t id = g_ascii_strtoll(text, &end, 10);
    return end > text && !*end ? id : OSM_NO_ID;
}

static bool read_location(Attributes attributes, OsmLocation *location)
{
    LonLat degrees = {read_number(attributes, "lon"), read_number(attributes, "lat")};
    return osm_location_from_degrees(degrees, location);
}

static void read_bounds(Reader *reader, Attributes attributes)
{
    LonLat min = {read_number(attributes, "minlon"), read_number(attributes, "minlat")};
    LonLat max = {read_number(attributes, "maxlon"), read_number(attributes, "maxlat")};
    osm_elements_add_bounds(reader->elements, (LonLatBox){min, max});
}

// Osmosis writes <bound box="SOUTH,WEST,NORTH,EAST">.
static void read_bound(Reader *reader, Attributes attributes)
{
    char text[NUMBER_BYTES];
    copy_value(attributes, "box", text);
    g_auto(GStrv) edges = g_strsplit(text, ",", -1);
    if (g_strv_length(edges) != 4)
        return;
    LonLat min = {parse_number(edges[1]), parse_number(edges[0])};
    LonLat max = {parse_number(edges[3]), parse_number(edges[2])};
    osm_elements_add_bounds(reader->elements, (LonLatBox){min, max});
}

static void begin_object(Reader *reader, OsmType type, Attributes attributes)
{
    if (has_value(attributes, "action", "delete") || has_value(attributes, "visible", "false"))
        return;
    reader->type = type;
    reader->object = osm_element_begin(reader->elements, type, read_id(attributes, "id"));
    reader->in_object = type != OSM_NODE || read_location(attributes, &reader->object.location);
}

static void read_tag(Reader *reader, Attributes attributes)
{
    Value key = find_value(attributes, "k"), value = find_value(attributes, "v");
    OsmTag tag = {.key = osm_elements_intern(reader->elements, key.start, key.size)};
    if (!osm_key_is_useful(tag.key))
        return;
    tag.value = osm_elements_intern(reader->elements, value.start, value.size);
    if (*tag.value)
        arrput(reader->elements->tags.list, tag);
}

// One for each location, and far below any that an editor gives.
static int64_t make_id(OsmLocation location)
{
    int64_t row = location.latitude + 90 * OSM_UNITS_PER_DEGREE;
    return INT64_MIN + 1 + (row << 32) + (uint32_t)location.longitude;
}

// Overpass's `out geom` puts the location here, and may leave out the node and even its id.
static void read_ref(Reader *reader, Attributes attributes)
{
    OsmElement node = osm_element_begin(reader->elements, OSM_NODE, read_id(attributes, "ref"));
    if (find_value(attributes, "lat").start && read_location(attributes, &node.location)) {
        if (node.id == OSM_NO_ID)
            node.id = make_id(node.location);
        osm_element_end(reader->elements, OSM_NODE, node);
    }
    arrput(reader->elements->refs, node.id);
}

static void begin_member(Reader *reader, Attributes attributes)
{
    if (!has_value(attributes, "type", "way"))
        return;
    OsmMember member = {read_id(attributes, "ref"), has_value(attributes, "role", "inner")};
    arrput(reader->elements->members, member);
    reader->member = osm_element_begin(reader->elements, OSM_WAY, member.way);
    reader->in_member = true;
}

static void begin_root(Reader *reader, const char *name)
{
    if (strcmp(name, "osmChange") == 0)
        error_set(&reader->error, ERROR_FAILURE,
                  "this is an osmChange file, which lists edits and is not a map: %s",
                  OSM_REMEDY_EXPORT);
    else if (strcmp(name, "osm") != 0) {
        g_autofree char *start = g_strndup(name, 40), *shown = text_sanitise(start);
        error_set(&reader->error, ERROR_FAILURE,
                  "this XML holds <%s>, not OpenStreetMap's <osm>: " OSM_REMEDY_EXPORT, shown);
    }
}

static void begin_child_of_root(Reader *reader, const char *name, Attributes attributes)
{
    if (strcmp(name, "node") == 0)
        begin_object(reader, OSM_NODE, attributes);
    else if (strcmp(name, "way") == 0)
        begin_object(reader, OSM_WAY, attributes);
    else if (strcmp(name, "relation") == 0)
        begin_object(reader, OSM_RELATION, attributes);
    else if (strcmp(name, "bounds") == 0)
        read_bounds(reader, attributes);
    else if (strcmp(name, "bound") == 0)
        read_bound(reader, attributes);
    else if (strcmp(name, "remark") == 0 || strcmp(name, "error") == 0) {
        reader->remark = g_string_new(NULL);
        reader->is_error = strcmp(name, "error") == 0;
    }
}

static void begin_part(Reader *reader, const char *name, Attributes attributes)
{
    if (strcmp(name, "tag") == 0)
        read_tag(reader, attributes);
    else if (strcmp(name, "nd") == 0 && reader->type == OSM_WAY)
        read_ref(reader, attributes);
    else if (strcmp(name, "member") == 0 && reader->type == OSM_RELATION)
        begin_member(reader, attributes);
}

static void on_start(void *context, const xmlChar *local_name, G_GNUC_UNUSED const xmlChar *prefix,
                     G_GNUC_UNUSED const xmlChar *uri, G_GNUC_UNUSED int namespace_count,
                     G_GNUC_UNUSED const xmlChar **namespaces, int attribute_count,
                     G_GNUC_UNUSED int defaulted_count, const xmlChar **fields)
{
    Reader *reader = context;
    const char *name = (const char *)local_name;
    Attributes attributes = {fields, attribute_count};
    reader->depth++;
    if (reader->error)
        return;
    if (reader->depth == DEPTH_ROOT)
        begin_root(reader, name);
    else if (reader->depth == DEPTH_OBJECT)
        begin_child_of_root(reader, name, attributes);
    else if (reader->depth == DEPTH_PART && reader->in_object)
        begin_part(reader, name, attributes);
    else if (reader->depth == DEPTH_MEMBER_PART && reader->in_member && strcmp(name, "nd") == 0)
        read_ref(reader, attributes);
}

// A server that fails part of the way through says so, and still closes the document.
static void end_remark(Reader *reader)
{
    g_autofree char *text = g_string_free(g_steal_pointer(&reader->remark), false);
    g_autofree char *shown = g_strstrip(text_sanitise(text));
    if (!reader->error && (reader->is_error || strstr(shown, "error")))
        error_set(&reader->error, ERROR_FAILURE,
                  "the server stopped early, saying '%s': download it again, or export a smaller "
                  "area",
                  shown);
}

static void on_end(void *context, G_GNUC_UNUSED const xmlChar *name,
                   G_GNUC_UNUSED const xmlChar *prefix, G_GNUC_UNUSED const xmlChar *uri)
{
    Reader *reader = context;
    if (reader->depth == DEPTH_PART && reader->in_member) {
        if (arrlen(reader->elements->refs) > reader->member.parts.first)
            osm_element_end(reader->elements, OSM_WAY, reader->member);
        reader->in_member = false;
    } else if (reader->depth == DEPTH_OBJECT && reader->in_object) {
        osm_element_end(reader->elements, reader->type, reader->object);
        reader->in_object = false;
    } else if (reader->depth == DEPTH_OBJECT && reader->remark)
        end_remark(reader);
    reader->is_root_closed = --reader->depth == 0;
}

static void on_text(void *context, const xmlChar *text, int size)
{
    Reader *reader = context;
    if (reader->remark)
        g_string_append_len(reader->remark, (const char *)text,
                            MIN(size, MAX_REMARK_BYTES - (int)reader->remark->len));
}

// Whether </osm> is near the end of the file. Dropping zeros decodes UTF-16.
static bool has_end_tag(const Reader *reader)
{
    g_autoptr(GString) tail = g_string_new(NULL);
    for (size_t i = reader->size - MIN(reader->size, TAIL_BYTES); i < reader->size; i++)
        if (reader->bytes[i])
            g_string_append_c(tail, reader->bytes[i]);
    return strstr(tail->str, "</osm>");
}

static void on_error(void *context, const xmlError *error)
{
    Reader *reader = context;
    if (reader->error || error->level < XML_ERR_FATAL)
        return;
    g_autofree char *cause = g_strchomp(text_sanitise(error->message ? error->message : ""));
    if (reader->is_root_closed || has_end_tag(reader))
        error_set(&reader->error, ERROR_FAILURE,
                  "the XML is damaged at line %d (%s): mend it, or download it again",
                  MAX(error->line, 1), cause);
    else
        error_set(&reader->error, ERROR_FAILURE, OSM_CUT_OFF);
}

// libxml2 asks for a few thousand bytes at a time. After a failure it gets no more.
static int on_read(void *context, char *buffer, int capacity)
{
    Reader *reader = context;
    if (reader->error || !osm_elements_check_size(reader->elements, &reader->error))
        return 0;
    size_t size = MIN((size_t)capacity, reader->size - reader->offset);
    memcpy(buffer, reader->bytes + reader->offset, size);
    reader->offset += size;
    if (memchr(buffer, '<', size))
        reader->quotes = 0;
    else
        for (size_t i = 0; i < size; i++)
            reader->quotes += buffer[i] == '"' || buffer[i] == '\'';
    if (reader->quotes > MAX_QUOTES)
        error_set(&reader->error, ERROR_FAILURE,
                  "an element has far too many attributes: " OSM_REMEDY_EXPORT);
    return (int)size;
}

// Stopping here means that no entity is ever declared, so none can be expanded or fetched.
static void on_doctype(void *context, G_GNUC_UNUSED const xmlChar *name,
                       G_GNUC_UNUSED const xmlChar *public_id,
                       G_GNUC_UNUSED const xmlChar *system_id)
{
    Reader *reader = context;
    if (!reader->error)
        error_set(&reader->error, ERROR_FAILURE,
                  "OpenStreetMap XML has no DOCTYPE: remove it, or " OSM_REMEDY_EXPORT);
    xmlStopParser(reader->parser);
}

bool osm_read_xml(const char *bytes, size_t size, OsmElements *elements, GError **error)
{
    // libxml2 fails on megabytes of white space after the root. In UTF-16 a zero comes first.
    while (size >= 2 && g_ascii_isspace(bytes[size - 1]) && g_ascii_isspace(bytes[size - 2]))
        size--;
    Reader reader = {.bytes = bytes, .size = size, .elements = elements};
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .internalSubset = on_doctype,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
    };
    // Encoding errors bypass a parser's own handler; only the global one keeps them off stderr.
    xmlSetStructuredErrorFunc(&reader, (xmlStructuredErrorFunc)on_error);
    reader.parser =
        xmlCreateIOParserCtxt(&handler, &reader, on_read, NULL, &reader, XML_CHAR_ENCODING_NONE);
    xmlCtxtUseOptions(reader.parser, XML_PARSE_NONET | XML_PARSE_NOENT);
    xmlParseDocument(reader.parser);
    xmlFreeParserCtxt(reader.parser);
    xmlSetStructuredErrorFunc(NULL, NULL);

    if (reader.remark)
        g_string_free(reader.remark, true);
    if (!reader.error && !reader.is_root_closed)
        error_set(&reader.error, ERROR_FAILURE, OSM_CUT_OFF);
    if (reader.error)
        g_propagate_error(error, reader.error);
    return !reader.error;
}
