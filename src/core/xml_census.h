// A count of a file's markup, taken before it is parsed. libxml2 spends hundreds of bytes on each
// node, and compares each of an element's attributes with all the others.
#pragma once

#include <stddef.h>

// The limit that the file is past, as the cause for a message, or NULL. Sets the line if it is.
const char *xml_census_excess(const char *data, size_t size, long *line);
