#include "view/city/litter_draw.h"

#include "core/list.h"
#include "view/shadows/blob_shadows.h"
#include "view/visibility.h"
#include "world/model/road.h"

// Metres from the eye, at low quality.
#define SEEN_WITHIN 75.0
#define SHADOW_WITHIN 32.0
#define GROWING 0.2 // the share of a range over which a piece or its shadow grows from nothing
#define GLOSS 90

static const struct {
    ModelPart part;
    uint32_t tint;
} LOOKS[LITTER_KIND_COUNT] = {
    [LITTER_CONE] = {.part = PART_CONE, .tint = 0xffffff},
    [LITTER_BIN] = {.part = PART_BIN, .tint = 0x3c9478},
    [LITTER_CRATE] = {.part = PART_CRATE, .tint = 0xffffff},
    [LITTER_BARREL] = {.part = PART_BARREL, .tint = 0x3878c8},
    [LITTER_STALL] = {.part = PART_STALL},
    [LITTER_BALE] = {.part = PART_BALE, .tint = 0xffffff},
    [LITTER_BUS_STOP] = {.part = PART_BUS_STOP, .tint = 0xffffff},
};

// For a kind with no tint of its own.
static const uint32_t CANVASES[] = {0xe04038, 0x2c78c8, 0x38a060, 0xf0b028, 0xe068a0};

static double grown(double distance, double range)
{
    return smoothstep(range, range * (1 - GROWING), distance);
}

static void draw_piece(const DrawContext *context, const LitterPiece *piece, LitterPose at,
                       double size, double shadow)
{
    const LitterSpec *spec = &LITTER_SPECS[piece->kind];
    Pose pose = at.pose;
    double height = at.height, tumble = at.tumble;
    double ground = at.ground + (piece->on_kerb ? KERB_HEIGHT : 0);
    mat4s place = glms_rotate_x(frame_placement(context->frame, pose, ground + height * size),
                                (float)-tumble);
    place = glms_translate_y(glms_scale_uni(place, (float)size), (float)-spec->centre);
    uint32_t tint = LOOKS[piece->kind].tint;
    draw_model(
        context, LOOKS[piece->kind].part, place,
        (Paint){colour_hex(tint ? tint : CANVASES[piece->number % G_N_ELEMENTS(CANVASES)]), GLOSS});
    if (shadow > 0)
        blob_shadow_draw(context->frame,
                         (BlobCaster){pose.position, ground, fmax(0, height - spec->centre),
                                      spec->foot_radius * shadow, spec->height * shadow,
                                      piece->slope});
}

void litter_draw(const DrawContext *context, const Litter *litter, const Horizon *horizon, Vec2 car,
                 double blend, bool is_past)
{
    const Frame *frame = context->frame;
    Frustum frustum = frustum_of(frame);
    list_each (piece, litter->pieces) {
        LitterPose at = is_past ? litter_pose_at(litter, piece, context->time)
                                : litter_pose_lerp(piece->before, piece->now, blend);
        Vec2 position = at.pose.position;
        double height = at.ground + at.height;
        double distance =
            frustum_apparent_distance(frame, position, height) / QUALITIES[frame->quality].detail;
        double size = fmin(grown(distance, SEEN_WITHIN * fmax(1, LITTER_SPECS[piece->kind].height)),
                           grown(vec2_distance(position, car), LITTER_RANGE));
        double reach = LITTER_SPECS[piece->kind].height, top = height + reach;
        Aabb box = aabb_around(position, 2 * reach);
        if (size > 0 && is_box_visible(&frustum, horizon, (CullBounds){box, top, top - 3 * reach}))
            draw_piece(context, piece, at, size, size * grown(distance, SHADOW_WITHIN));
    }
}
