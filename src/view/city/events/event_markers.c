#include "view/city/events/event_markers.h"

#include "core/list.h"

// Metres.
static const struct {
    double range, fading; // from the eye
    double top;
} MARKER = {.range = 560, .fading = 140, .top = 85};

// Metres. A sign grows with distance, and rises so that its foot stays clear of the traffic.
static const struct {
    double radius, growth, foot, bob;
    double gone_within, full_beyond; // close up it would fill the picture
} SIGN = {
    .radius = 1.25, .growth = 0.017, .foot = 3.1, .bob = 0.15, .gone_within = 6, .full_beyond = 14};

#define RING_RANGE 130.0 // metres, beyond which a ring is edge on

const Icon *event_icon(TownEventKind kind)
{
    static const Icon *const ICONS[EVENT_KIND_COUNT] = {
        [EVENT_SPRINT] = &ICON_FLAG,           [EVENT_CIRCUIT] = &ICON_LOOP,
        [EVENT_CHECKPOINTS] = &ICON_WAYPOINTS, [EVENT_CHASE] = &ICON_SIREN,
        [EVENT_BUNNY_RUN] = &ICON_BUNNY,       [EVENT_JUMP] = &ICON_RAMP,
        [EVENT_SPEED_TRAP] = &ICON_GAUGE,      [EVENT_CARROT] = &ICON_CARROT,
    };
    return ICONS[kind];
}

Vec2 medal_pip_place(Medal medal, int pip)
{
    return vec2_scale(vec2_from_heading(M_PI + 0.56 * (pip - (medal - 1) / 2.0)), 1.14);
}

static void draw_sign(Frame *frame, SignPlane plane, const Signpost *post, double opacity)
{
    sign_disc(frame, plane, material_sign(0xffffff, opacity), (Vec2){0}, 1.14);
    sign_disc(frame, plane, material_sign(post->colour, opacity), (Vec2){0}, 1);
    SignPlane face = {plane.origin, glms_vec3_scale(plane.right, 0.8F),
                      glms_vec3_scale(plane.down, 0.8F)};
    sign_icon(frame, face, material_sign(EVENT_SIGN_DARK, opacity), post->icon);
    for (int i = 0; i < (int)post->medal; i++) {
        Vec2 pip = medal_pip_place(post->medal, i);
        sign_disc(frame, plane, material_sign(EVENT_SIGN_DARK, opacity), pip, 0.35);
        sign_disc(frame, plane, material_sign(MEDAL_COLOURS[post->medal], opacity), pip, 0.28);
    }
}

void signpost_draw(Frame *frame, World *world, const Horizon *horizon, Signpost post)
{
    Vec2 position = post.ring.centre;
    double ground = post.ring.height;
    double distance = vec2_distance(position, frame->viewpoint.pose.position);
    double radius = SIGN.radius + SIGN.growth * distance;
    double middle = ground + SIGN.foot + radius + SIGN.bob * sin(MARKER_PULSE / 2 * frame->time);
    Frustum frustum = frustum_of(frame);
    Aabb box = aabb_around(position, fmax(post.ring.radius, radius));
    if (!frustum_touches(&frustum, (CullBounds){box, ground + post.top, ground - 3}))
        return;
    double glow = post.strength * marker_column_strength(frame, position);
    marker_column(frame, material_marker(post.colour, 0.85 * glow, 20), position, middle,
                  ground + post.top);
    if (horizon_hides(horizon, box, middle + 2 * radius))
        return;
    double pulse = 0.85 + 0.15 * sin(MARKER_PULSE * frame->time);
    double ring = post.strength * smoothstep(RING_RANGE, 0.7 * RING_RANGE, distance);
    if (ring > 0)
        marker_ring(frame, world, material_marker(post.colour, ring * pulse, 130), post.ring);
    double opacity = post.strength * smoothstep(SIGN.gone_within, SIGN.full_beyond, distance);
    if (opacity > 0)
        draw_sign(frame, sign_facing_eye(frame, position, middle, radius), &post, opacity);
}

typedef struct {
    const TownEvent *event;
    double distance; // metres from the eye
} NearEvent;

static int furthest_first(const void *first, const void *second)
{
    double a = ((const NearEvent *)first)->distance, b = ((const NearEvent *)second)->distance;
    return (a < b) - (a > b);
}

void event_markers_draw(Frame *frame, World *world, const Horizon *horizon,
                        const EventCatalogue *catalogue)
{
    NearEvent *nearby = NULL;
    list_each (town, catalogue->towns) {
        list_each (event, (*town)->events) {
            double distance = vec2_distance(event->pose.position, frame->viewpoint.pose.position);
            if (distance < MARKER.range && !event_is_discovery(event->kind))
                arrput(nearby, ((NearEvent){event, distance}));
        }
    }
    list_sort(nearby, furthest_first);
    list_each (near, nearby) {
        const TownEvent *event = near->event;
        signpost_draw(frame, world, horizon,
                      (Signpost){.ring = {event->pose.position, event->height, EVENT_MARKER_RADIUS},
                                 .colour = EVENT_KINDS[event->kind].colour,
                                 .icon = event_icon(event->kind),
                                 .medal = event->medal,
                                 .top = MARKER.top,
                                 .strength = smoothstep(MARKER.range, MARKER.range - MARKER.fading,
                                                        near->distance)});
    }
    arrfree(nearby);
}
