// Tells what a file is from its first bytes.
#include "world/osm/file/readers.h"

#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#include "core/error.h"

#define HEAD_BYTES 8192
#define GZIP_WINDOW (MAX_WBITS + 16) // asks zlib for a gzip header

#define UNPACK ": unpack it, and open the .osm file from inside"
#define CONVERT ": convert it with 'osmium cat FILE -o town.osm.pbf'"
#define WEB_PAGE                                                                                   \
    "this is an HTML page, probably a server's error page, not map data: wait and download it "    \
    "again, or export a smaller area"
#define SMALLER ": export a smaller area, or use the Overpass API link on the Export page"

// Each mark is sought in the head of the file, in lower case. The first match wins.
static const struct {
    const char *mark;
    bool at_start;
    const char *message;
} OTHER_FORMATS[] = {
    {"bzh", true, "this is a bzip2 archive" UNPACK},
    {"pk\x03\x04", true, "this is a zip archive" UNPACK},
    {"7z\xBC\xAF", true, "this is a 7-Zip archive" UNPACK},
    {"\xFD"
     "7zxz",
     true, "this is an xz archive" UNPACK},
    {"\x28\xB5\x2F\xFD", true, "this is a Zstandard archive" UNPACK},
    {"\x1F\x8B", true, "this is a gzip archive inside another" UNPACK},
    {"\xFF\xE0\x04o5", true, "this is an o5m file, which cannot be read" CONVERT},
    {"\x89png", true, "this is a picture, not map data: " OSM_REMEDY_EXPORT},
    {"\xFF\xD8\xFF", true, "this is a picture, not map data: " OSM_REMEDY_EXPORT},
    {"%pdf", true, "this is a PDF document, not map data: " OSM_REMEDY_EXPORT},
    {"{", true, "this is JSON or GeoJSON, not OpenStreetMap XML or PBF: " OSM_REMEDY_EXPORT},
    {"too many nodes", false, "this is the server's error message, 'too many nodes'" SMALLER},
    {"maximum bbox size", false, "this is the server's error message, 'request too large'" SMALLER},
    {"downloaded too much", false,
     "this is the server's error message, 'downloaded too much': wait, then download it again"},
    {"<!doctype html", false, WEB_PAGE},
    {"<html", false, WEB_PAGE},
};

// The length of a byte order mark and any white space after it.
static size_t count_padding(const char *bytes, size_t size)
{
    size_t count = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    while (count < size && g_ascii_isspace(bytes[count]))
        count++;
    return count;
}

// The start of a file in lower case. Dropping zeros and the byte order mark decodes UTF-16.
static void copy_head(const char *bytes, size_t size, char head[HEAD_BYTES])
{
    bool has_mark =
        size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
    size_t length = 0;
    for (size_t i = has_mark ? 2 : 0; i < MIN(size, HEAD_BYTES - 1); i++)
        if (bytes[i])
            head[length++] = g_ascii_tolower(bytes[i]);
    head[length] = '\0';
}

static bool is_gzip(const char *bytes, size_t size)
{
    return size >= 2 && memcmp(bytes, "\x1F\x8B", 2) == 0;
}

// It starts with the length of a header, whose first field is the block's type.
static bool is_pbf(const char *bytes, size_t size)
{
    static const char MARK[] = "\x0A\x09OSMHeader";
    return size > 4 && !bytes[0] && !bytes[1] &&
           memcmp(bytes + 4, MARK, MIN(size - 4, strlen(MARK))) == 0;
}

// Looks past any declarations and comments. The root of an osmChange file counts too.
static bool has_osm_root(const char *head)
{
    for (const char *at = *head == '<' ? head : NULL; at; at = strchr(at + 1, '<')) {
        if (at[1] != '?' && at[1] != '!')
            return g_str_has_prefix(at, "<osm");
        at = strstr(at, g_str_has_prefix(at, "<!--") ? "-->" : ">");
        if (!at)
            break;
    }
    return false;
}

bool osm_is_recognised(GBytes *contents)
{
    size_t size = 0;
    const char *bytes = g_bytes_get_data(contents, &size);
    size_t padding = count_padding(bytes, size);
    if (padding == size)
        return false;
    char head[HEAD_BYTES];
    copy_head(bytes + padding, size - padding, head);
    return is_gzip(bytes, size) || is_pbf(bytes, size) || has_osm_root(head);
}

static bool read_unpacked(const char *bytes, size_t size, OsmElements *elements, GError **error)
{
    if (is_pbf(bytes, size))
        return osm_read_pbf((const uint8_t *)bytes, size, elements, error);

    size_t padding = count_padding(bytes, size);
    if (padding == size)
        return error_set(error, ERROR_FAILURE, "the file is empty: download it again");
    char head[HEAD_BYTES];
    copy_head(bytes + padding, size - padding, head);
    bool is_osm = has_osm_root(head);
    for (size_t i = 0; i < G_N_ELEMENTS(OTHER_FORMATS) && !is_osm; i++) {
        const char *found = strstr(head, OTHER_FORMATS[i].mark);
        if (found && (found == head || !OTHER_FORMATS[i].at_start))
            return error_set(error, ERROR_FAILURE, "%s", OTHER_FORMATS[i].message);
    }
    if (*head == '<')
        return osm_read_xml(bytes + padding, size - padding, elements, error);
    return error_set(error, ERROR_FAILURE,
                     "this is not OpenStreetMap XML or PBF: " OSM_REMEDY_EXPORT);
}

static bool check_length(size_t size, GError **error)
{
    return size <= OSM_MAX_BYTES ||
           error_set(error, ERROR_FAILURE,
                     "the file is larger than the limit of %d MiB: " OSM_REMEDY_CUT,
                     OSM_MAX_BYTES >> 20);
}

// Stops soon after passing the limit. A file may hold several gzip streams, end to end.
static bool gunzip(const char *bytes, size_t size, GByteArray *unpacked, GError **error)
{
    z_stream stream = {.next_in = (const Bytef *)bytes, .avail_in = (uInt)size};
    int status = inflateInit2(&stream, GZIP_WINDOW);
    while (status == Z_OK && unpacked->len <= OSM_MAX_BYTES) {
        uint8_t buffer[1 << 15];
        stream.next_out = buffer;
        stream.avail_out = sizeof buffer;
        status = inflate(&stream, Z_NO_FLUSH);
        g_byte_array_append(unpacked, buffer, sizeof buffer - stream.avail_out);
        if (status == Z_STREAM_END && stream.avail_in > 0 && *stream.next_in == 0x1F)
            status = inflateReset(&stream);
    }
    inflateEnd(&stream);
    if (status == Z_BUF_ERROR)
        return error_set(error, ERROR_FAILURE, OSM_CUT_OFF);
    if (status != Z_OK && status != Z_STREAM_END)
        return error_set(error, ERROR_FAILURE, "this gzip archive is damaged: download it again");
    return check_length(unpacked->len, error);
}

bool osm_read_any(GBytes *contents, OsmElements *elements, GError **error)
{
    size_t size = 0;
    const char *bytes = g_bytes_get_data(contents, &size);
    if (!check_length(size, error))
        return false;
    if (!is_gzip(bytes, size))
        return read_unpacked(bytes, size, elements, error);
    g_autoptr(GByteArray) unpacked = g_byte_array_new();
    return gunzip(bytes, size, unpacked, error) &&
           read_unpacked((const char *)unpacked->data, unpacked->len, elements, error);
}
