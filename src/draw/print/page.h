// A sheet of paper to draw on, through Cairo and Pango: as PDF, as SVG, or as pixels for a preview.
// Lengths are in points of 1/72 inch from the top left corner, with z running down.
#pragma once

#include "core/geometry.h"
#include "core/image.h"
#include "draw/colour.h"
#include "draw/texture.h"

#define POINTS_PER_METRE (72 / 0.0254)

typedef struct Page Page;

typedef enum { PAGE_PDF, PAGE_SVG } PageFormat;

typedef struct {
    Colour colour;
    double width;     // with 0 it draws nothing
    double dash, gap; // with no gap, the line is unbroken
} Pen;

#define NO_FILL ((Colour){0})
#define NO_PEN ((Pen){0})

// Text is set in Inter, and whatever that lacks in the system's fonts.
typedef struct {
    double size;
    bool bold;
    Colour colour;
    double width;  // at which it wraps, or 0
    bool one_line; // it ends in an ellipsis at that width instead
} PageFont;

// Both fail only if the libraries are not installed. `height` is in pixels.
Page *page_new(PageFormat format, Vec2 size, const char *title, GError **error);
Page *page_new_preview(Vec2 size, int height, GError **error);

// Each frees its kind of page.
GBytes *page_finish(Page *page, GError **error);
Texture page_finish_preview(Page *page);

// These add to a path. Overlapping shapes are filled as one, with no seams.
void page_add_line(Page *page, const Vec2 *points, int count);
void page_add_polygon(Page *page, const Vec2 *corners, int count);
void page_add_box(Page *page, Aabb box);
void page_add_circle(Page *page, Vec2 centre, double radius);

// Fills the path, outlines it, and starts a new one.
void page_paint(Page *page, Colour fill, Pen pen);

static inline void page_rule(Page *page, Vec2 from, Vec2 to, Pen pen)
{
    page_add_line(page, (Vec2[]){from, to}, 2);
    page_paint(page, NO_FILL, pen);
}

// Keeps drawing within a box, until `page_unclip`.
void page_clip(Page *page, Aabb box);
void page_unclip(Page *page);

// `pose` is that of the picture's middle and its upward direction. `file` is what it was decoded
// from: a JPEG is embedded as it is.
void page_image(Page *page, const Image *image, GBytes *file, Pose pose, Vec2 size);

// Any UTF-8 is plain text, and stays text that a reader can select and search for.
Vec2 page_text_size(Page *page, PageFont font, const char *text);

// From its top left corner. Returns its height.
double page_text(Page *page, Vec2 corner, PageFont font, const char *text);

// Round its middle, with its baseline along a unit vector.
void page_text_along(Page *page, Vec2 middle, Vec2 along, PageFont font, const char *text);
