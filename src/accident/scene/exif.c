#include "accident/scene/exif.h"

#include <stdint.h>
#include <string.h>

#define JPEG_APP1 0xFFE1
#define JPEG_START_OF_SCAN 0xFFDA
#define JPEG_EXIF_PREFIX "Exif\0" // and the terminator
#define PNG_SIGNATURE_SIZE 8
#define PNG_CHUNK_OVERHEAD 12 // bytes of length, type and checksum
#define TIFF_ENTRY_SIZE 12
#define TIFF_ORIENTATION 0x0112

// By the tag's value.
static const ImageOrientation ORIENTATIONS[] = {
    [2] = {.flips_x = true},
    [3] = {.flips_x = true, .flips_y = true},
    [4] = {.flips_y = true},
    [5] = {.transposed = true},
    [6] = {.transposed = true, .flips_y = true},
    [7] = {.transposed = true, .flips_x = true, .flips_y = true},
    [8] = {.transposed = true, .flips_x = true},
};

typedef struct {
    const uint8_t *data;
    uint64_t size;
    bool is_little_endian;
} ByteView;

// An unsigned integer of so many bytes; 0 if it runs past the end.
static uint64_t integer_at(ByteView view, uint64_t offset, uint64_t bytes)
{
    uint64_t value = 0;
    for (uint64_t i = 0; i < bytes && offset + bytes <= view.size; i++)
        value = value << 8 | view.data[offset + (view.is_little_endian ? bytes - 1 - i : i)];
    return value;
}

static bool has_at(ByteView view, uint64_t offset, const char *text, size_t length)
{
    return offset + length <= view.size && memcmp(view.data + offset, text, length) == 0;
}

static ByteView view_from(ByteView view, uint64_t offset)
{
    return (ByteView){.data = view.data + offset, .size = view.size - offset};
}

static ByteView find_in_jpeg(ByteView file)
{
    for (uint64_t at = 2; integer_at(file, at, 1) == 0xFF; at += 2 + integer_at(file, at + 2, 2)) {
        uint64_t marker = integer_at(file, at, 2);
        if (marker == JPEG_START_OF_SCAN)
            break;
        if (marker == JPEG_APP1 && has_at(file, at + 4, JPEG_EXIF_PREFIX, sizeof JPEG_EXIF_PREFIX))
            return view_from(file, at + 4 + sizeof JPEG_EXIF_PREFIX);
    }
    return (ByteView){0};
}

static ByteView find_in_png(ByteView file)
{
    for (uint64_t at = PNG_SIGNATURE_SIZE; at < file.size;
         at += PNG_CHUNK_OVERHEAD + integer_at(file, at, 4))
        if (has_at(file, at + 4, "eXIf", 4))
            return view_from(file, at + 8);
    return (ByteView){0};
}

ImageOrientation exif_orientation(GBytes *file)
{
    ByteView whole = {.data = g_bytes_get_data(file, NULL), .size = g_bytes_get_size(file)};
    ByteView tiff = has_at(whole, 1, "PNG", 3) ? find_in_png(whole) : find_in_jpeg(whole);
    tiff.is_little_endian = has_at(tiff, 0, "II", 2);
    uint64_t directory = integer_at(tiff, 4, 4);
    for (uint64_t i = 0; i < integer_at(tiff, directory, 2); i++) {
        uint64_t entry = directory + 2 + i * TIFF_ENTRY_SIZE;
        uint64_t value = integer_at(tiff, entry + 8, 2);
        if (integer_at(tiff, entry, 2) == TIFF_ORIENTATION && value < G_N_ELEMENTS(ORIENTATIONS))
            return ORIENTATIONS[value];
    }
    return (ImageOrientation){0};
}
