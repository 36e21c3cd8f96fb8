// Reads and writes the game's XML files.
//
// A reader keeps its first failure and carries on with default values, so a format is read as a
// plain run of calls and checked once, at xml_close. Any element or attribute left unread is a
// failure too, so a misspelt name is never silently ignored.
#pragma once

#include <glib.h>

#include "core/geometry.h"

// In place of an attribute's name, the text inside the element.
#define XML_TEXT NULL

typedef struct XmlReader XmlReader;

typedef struct {
    XmlReader *reader;
    void *node; // NULL if there is no such element; it then has no children and no values
} XmlElement;

// The root, which must have this name and a `version` from 1 to `newest`. Any DOCTYPE is refused.
XmlElement xml_open(const char *file_name, GBytes *bytes, const char *root_name, int newest);

// Whether the bytes are XML with a root of this name, whatever is in it.
bool xml_has_root(GBytes *bytes, const char *root_name);

// Frees the document. The message is "FILE:LINE: cause".
bool xml_close(XmlElement root, GError **error);

void xml_fail(XmlElement element, const char *format, ...) G_GNUC_PRINTF(2, 3);

// After a failure there are no more elements, so that loops end at once.
XmlElement xml_first(XmlElement parent, const char *name);
XmlElement xml_next(XmlElement sibling);                  // of the same name
XmlElement xml_only(XmlElement parent, const char *name); // a second is a failure

#define xml_each(child, parent, name)                                                              \
    for (XmlElement child = xml_first(parent, name); child.node; child = xml_next(child))

bool xml_has(XmlElement element, const char *key);
void xml_require(XmlElement element, const char *key);

// Each gives `fallback` if the value is missing or bad. Ranges include their ends.
char *xml_string(XmlElement element, const char *key, const char *fallback); // the caller frees it
double xml_number(XmlElement element, const char *key, double low, double high, double fallback);
int xml_integer(XmlElement element, const char *key, int low, int high, int fallback);
bool xml_boolean(XmlElement element, const char *key, bool fallback);

// The index of one of the names, which end with NULL. Case does not matter.
int xml_choice(XmlElement element, const char *key, const char *const names[], int fallback);

// Required, as "x,z", with neither further than `reach` from zero.
Vec2 xml_point(XmlElement element, const char *key, double reach);

// The base64 in the element's children of a name, joined. Empty if there are none.
GBytes *xml_bytes(XmlElement element, const char *child_name);

typedef struct XmlWriter XmlWriter;

#define XML_NO_VERSION 0 // for another program's format

// Begins the root. An element's attributes go before its text or children.
XmlWriter *xml_writer_new(const char *root_name, int version);

// Ends every open element, and frees the writer.
GBytes *xml_writer_finish(XmlWriter *writer);

void xml_begin(XmlWriter *writer, const char *name);
void xml_end(XmlWriter *writer);

// Each reads back exactly. A control character that XML cannot hold is spelt as in _x001B_.
void xml_put_string(XmlWriter *writer, const char *key, const char *text);
void xml_put_number(XmlWriter *writer, const char *key, double number);
void xml_put_boolean(XmlWriter *writer, const char *key, bool value);
void xml_put_point(XmlWriter *writer, const char *key, Vec2 point);
void xml_put_points(XmlWriter *writer, const char *key, const Vec2 *points, int count); // "x,z x,z"

// As base64, in as many children as it takes, because parsers limit the length of one text.
void xml_put_bytes(XmlWriter *writer, const char *child_name, GBytes *bytes);
