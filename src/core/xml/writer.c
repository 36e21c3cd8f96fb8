#include "core/xml/xml.h"

#include <libxml/xmlwriter.h>

#define BYTES_IN_CHILD (3 << 16) // a multiple of 3, so that only the last is padded

struct XmlWriter {
    xmlBuffer *buffer;
    xmlTextWriter *stream;
    bool is_foreign; // another program reads it, which knows nothing of our escapes
};

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} Digits;

XmlWriter *xml_writer_new(const char *root_name, int version)
{
    XmlWriter *writer = g_new(XmlWriter, 1);
    writer->is_foreign = version == XML_NO_VERSION;
    writer->buffer = xmlBufferCreate();
    writer->stream = xmlNewTextWriterMemory(writer->buffer, false);
    xmlTextWriterSetIndent(writer->stream, true);
    xmlTextWriterSetIndentString(writer->stream, (const xmlChar *)"  ");
    xmlTextWriterStartDocument(writer->stream, NULL, "UTF-8", NULL);
    xml_begin(writer, root_name);
    if (!writer->is_foreign)
        xml_put_number(writer, "version", version);
    return writer;
}

GBytes *xml_writer_finish(XmlWriter *writer)
{
    xmlTextWriterEndDocument(writer->stream);
    xmlFreeTextWriter(writer->stream);
    GBytes *bytes =
        g_bytes_new(xmlBufferContent(writer->buffer), (size_t)xmlBufferLength(writer->buffer));
    xmlBufferFree(writer->buffer);
    g_free(writer);
    return bytes;
}

void xml_begin(XmlWriter *writer, const char *name)
{
    xmlTextWriterStartElement(writer->stream, (const xmlChar *)name);
}

void xml_end(XmlWriter *writer)
{
    xmlTextWriterEndElement(writer->stream);
}

static void put(XmlWriter *writer, const char *key, const char *value)
{
    if (key)
        xmlTextWriterWriteAttribute(writer->stream, (const xmlChar *)key, (const xmlChar *)value);
    else
        xmlTextWriterWriteString(writer->stream, (const xmlChar *)value);
}

static bool xml_can_hold(gunichar character)
{
    if (character < ' ')
        return character == '\t' || character == '\n' || character == '\r';
    return character != 0xFFFE && character != 0xFFFF;
}

void xml_put_string(XmlWriter *writer, const char *key, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GString) escaped = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool like_an_escape = g_str_has_prefix(at, "_x0") || g_str_has_prefix(at, "_xF");
        if (xml_can_hold(character) && (writer->is_foreign || !like_an_escape))
            g_string_append_unichar(escaped, character);
        else
            g_string_append_printf(escaped, "_x%04X_", character);
    }
    put(writer, key, escaped->str);
}

// The fewest digits that read back exactly, so that 0.1 stays 0.1.
static Digits digits_of(double number)
{
    static const char *const FORMATS[] = {"%.15g", "%.16g", "%.17g"};
    Digits digits;
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        g_ascii_formatd(digits.text, sizeof digits.text, FORMATS[i], number);
        if (g_ascii_strtod(digits.text, NULL) == number)
            break;
    }
    return digits;
}

void xml_put_number(XmlWriter *writer, const char *key, double number)
{
    put(writer, key, digits_of(number).text);
}

void xml_put_boolean(XmlWriter *writer, const char *key, bool value)
{
    put(writer, key, value ? "true" : "false");
}

void xml_put_point(XmlWriter *writer, const char *key, Vec2 point)
{
    xml_put_points(writer, key, &point, 1);
}

void xml_put_points(XmlWriter *writer, const char *key, const Vec2 *points, int count)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s%s,%s", i > 0 ? " " : "", digits_of(points[i].x).text,
                               digits_of(points[i].z).text);
    put(writer, key, text->str);
}

void xml_put_bytes(XmlWriter *writer, const char *child_name, GBytes *bytes)
{
    size_t size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);
    for (size_t at = 0; at < size; at += BYTES_IN_CHILD) {
        g_autofree char *text = g_base64_encode(data + at, MIN(size - at, BYTES_IN_CHILD));
        xml_begin(writer, child_name);
        put(writer, XML_TEXT, text);
        xml_end(writer);
    }
}
