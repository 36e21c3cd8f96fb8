#include "core/xml_census.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

#define MAX_ITEMS 1500000 // a scene with the most roads and keyframes has 900,000
#define MAX_ATTRIBUTES 100

// Passing over zero bytes lets UTF-16 be counted too.
const char *xml_census_excess(const char *data, size_t size, long *line)
{
    int items = 0, attributes = 0;
    char last = 0;
    bool in_element = false; // as against a comment, a declaration or what follows an end tag
    *line = 1;
    for (const char *sign = data; sign < data + size; sign++) {
        *line += *sign == '\n';
        if (!*sign || g_ascii_isspace(*sign))
            continue;
        if (last == '<')
            in_element = !strchr("/!?", *sign);
        int opens_value = in_element && last == '=' && (*sign == '"' || *sign == '\'');
        items += opens_value || (last == '<' && *sign != '/');
        attributes = *sign == '<' ? 0 : attributes + opens_value;
        if (items > MAX_ITEMS)
            return "the file is past the limit of 1,500,000 elements and attributes";
        if (attributes > MAX_ATTRIBUTES)
            return "an element is past the limit of 100 attributes";
        last = *sign;
    }
    return NULL;
}
