#include "draw/typeface.h"

#include <glib.h>
#include <math.h>
#include <stb_truetype.h>

#include "core/asset.h"

static const stbtt_fontinfo *face_of(FontStyle style)
{
    static stbtt_fontinfo faces[2]; // regular, bold
    stbtt_fontinfo *face = &faces[style.bold];
    if (!face->data)
        stbtt_InitFont(face, asset_find(style.bold ? "bold_font" : "font")->bytes, 0);
    return face;
}

static float scale_of(FontStyle style)
{
    return stbtt_ScaleForMappingEmToPixels(face_of(style), (float)style.size);
}

static double natural_advance(FontStyle style, uint32_t character)
{
    int advance = 0;
    stbtt_GetCodepointHMetrics(face_of(style), (int)character, &advance, NULL);
    return (double)scale_of(style) * advance;
}

bool typeface_covers(FontStyle style, uint32_t character)
{
    // No font has a picture of a control character.
    return character <= '~' || g_unichar_iscntrl(character) ||
           stbtt_FindGlyphIndex(face_of(style), (int)character) != 0;
}

double typeface_advance(FontStyle style, uint32_t character)
{
    return natural_advance(style, character >= '0' && character <= '9' ? '0' : character);
}

GlyphImage typeface_draw(FontStyle style, uint32_t character)
{
    float scale = scale_of(style);
    int left = 0, top = 0, right = 0, bottom = 0;
    stbtt_GetCodepointBitmapBox(face_of(style), (int)character, scale, scale, &left, &top, &right,
                                &bottom);
    Texture coverage = texture_new(right - left, bottom - top, 1);
    stbtt_MakeCodepointBitmap(face_of(style), coverage.pixels, coverage.width, coverage.height,
                              coverage.width, scale, scale, (int)character);
    double spare = typeface_advance(style, character) - natural_advance(style, character);
    return (GlyphImage){.coverage = coverage, .left = left + (int)lround(spare / 2), .top = top};
}
