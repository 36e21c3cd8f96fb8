#include "screens/studio/viewport/labels.h"

#include "core/list.h"
#include "screens/studio/plan/stops.h"
#include "ui/widgets.h"
#include "view/accident/scene_people.h"

#define CAPTION_EMS 30 // the greatest width of a caption
#define LARGE_CAPTION ((TextStyle){.size = 26, .bold = true})
#define EDGE_ROUNDS 16 // of halving, to find where a car will come into view
#define HEAD_ROOM 0.35 // metres round the middle of a head
#define MAX_TAGS 12
#define MAX_TAG_ROWS 5 // above a car, through which its tag may rise to clear others

void labels_paint_caption(const Painter *painter, ScreenRect area, const Scene *scene, double time,
                          bool large)
{
    const Caption *caption = scene_caption_at(scene, time);
    if (!caption || !*caption->text)
        return;
    TextStyle style = large ? LARGE_CAPTION : TEXT_BODY;
    double width = fmin(fmin(area.width - 4 * UI_GRID, CAPTION_EMS * style.size),
                        text_width(painter, style, caption->text) + 1);
    double height = paragraph_height(painter, width, style, caption->text);
    ScreenRect text = {area_centre(area).x - width / 2,
                       area.y + area.height - height - 1.5 * UI_GRID, width, height};
    paint_panel(painter, area_inset(text, -2 * UI_GRID, -UI_GRID), UI_RADIUS, UI_DARK_PANEL);
    paint_paragraph(painter, text, ALIGN_CENTRE, style, UI_INK, caption->text);
}

typedef struct {
    const Painter *painter;
    ScreenRect area;
    const PlanDrawParams *picture;
    const Frame *frame;
    NameTag3d *tags;   // a list of those placed so far
    ScreenRect *roofs; // a list of the cars that tags should not cover
} TagLayout;

// False if the point is behind the camera.
static bool project(const TagLayout *layout, Vec2 position, double height, vec2s *point)
{
    if (!frame_pixel(layout->frame, position, height, point))
        return false;
    *point = v2(point->x / layout->painter->scale, point->y / layout->painter->scale);
    return true;
}

static bool is_in_view(const TagLayout *layout, Vec2 position, vec2s *point)
{
    return project(layout, position, 0, point) && area_contains(layout->area, *point);
}

// The box round a car's roof in the picture, or round the whole of a person. False if the car is
// out of view.
static bool find_roof(const TagLayout *layout, int index, ScreenRect *roof)
{
    const SceneCar *car = &layout->picture->scene->cars[index];
    Pose pose =
        playback_car(layout->picture->playback, index, layout->picture->time).kinematics.pose;
    vec2s low, high, point;
    if (!is_in_view(layout, pose.position, &low))
        return false;
    high = low;
    Vec2 size = {car->width, car->length};
    double height = VEHICLES[car->body].car.height;
    if (vehicle_is_vulnerable(car->body)) {
        const PlanDrawParams *picture = layout->picture;
        Figure figure = scene_figure(picture->scene, picture->playback, index, picture->time);
        pose.position = figure_head_position(&figure, pose);
        size = (Vec2){2 * HEAD_ROOM, 2 * HEAD_ROOM};
        height = figure.head.y + HEAD_ROOM;
    }
    for (int i = 0; i < 4; i++) {
        Vec2 corner = pose_point(pose, size.z * (i < 2 ? 0.5 : -0.5), size.x * (i % 2 - 0.5));
        if (project(layout, corner, height, &point)) {
            low = v2(fminf(low.x, point.x), fminf(low.y, point.y));
            high = v2(fmaxf(high.x, point.x), fmaxf(high.y, point.y));
        }
    }
    *roof = (ScreenRect){low.x, low.y, high.x - low.x, high.y - low.y};
    return true;
}

typedef enum { TAG_INVOLVED, TAG_DRIVER, TAG_IN_VIEW, TAG_OUT_OF_VIEW, TAG_BYSTANDER } TagRank;

static TagRank tag_rank(const TagLayout *layout, int car)
{
    const PlanDrawParams *picture = layout->picture;
    ScreenRect roof;
    return playback_is_involved(picture->playback, car) ? TAG_INVOLVED
           : car == picture->driver                     ? TAG_DRIVER
           : plan_is_bystander(picture, car)            ? TAG_BYSTANDER
           : find_roof(layout, car, &roof)              ? TAG_IN_VIEW
                                                        : TAG_OUT_OF_VIEW;
}

// Where a car will come into view if it goes straight on, or else the edge on its side. False
// unless it is coming.
static bool find_entry(const TagLayout *layout, Kinematics car, vec2s *entry)
{
    const Viewpoint *eye = &layout->frame->viewpoint;
    Vec2 centre = pose_point(eye->pose, eye->height / tan(-eye->pitch), 0);
    Vec2 outside = car.pose.position;
    double closing = vec2_dot(car.velocity, vec2_sub(centre, outside));
    if (closing <= 0)
        return false;
    Vec2 nearest =
        vec2_add_scaled(outside, car.velocity, closing / vec2_dot(car.velocity, car.velocity));
    Vec2 inside = is_in_view(layout, nearest, entry) ? nearest : centre;
    for (int round = 0; round < EDGE_ROUNDS; round++) {
        Vec2 middle = vec2_lerp(inside, outside, 0.5);
        *(is_in_view(layout, middle, entry) ? &inside : &outside) = middle;
    }
    return is_in_view(layout, inside, entry);
}

static const char *arrow_to_edge(ScreenRect area, vec2s point)
{
    vec2s middle = area_centre(area);
    double right = (point.x - middle.x) / area.width, down = (point.y - middle.y) / area.height;
    if (fabs(right) > fabs(down))
        return right > 0 ? "→ " : "← ";
    return down > 0 ? "↓ " : "↑ ";
}

static bool is_taken(const TagLayout *layout, ScreenRect area, bool minds_cars)
{
    list_each (tag, layout->tags)
        if (area_overlap(area, tag->area) > 0)
            return true;
    list_each (roof, layout->roofs)
        if (minds_cars && area_overlap(area, *roof) > 0)
            return true;
    return false;
}

// The rows rise from the foot, and go on below it once they reach the top of the area.
static bool find_row(const TagLayout *layout, NameTag3d *tag, bool minds_cars)
{
    ScreenRect area = layout->area;
    double width =
        fmin(text_width(layout->painter, TEXT_KEY, tag->text), 20 * UI_GRID) + 2 * UI_GRID;
    double x = fmax(area.x, fmin(tag->foot.x - width / 2, area.x + area.width - width));
    double first = fmax(area.y, tag->foot.y - KEY_HEIGHT - UI_GAP), pitch = KEY_HEIGHT + 1;
    int above = (int)((first - area.y) / pitch);
    for (int row = 0; row < MAX_TAG_ROWS; row++) {
        double y = first + pitch * (row <= above ? -row : row - above);
        tag->area = (ScreenRect){x, y, width, KEY_HEIGHT};
        if (!is_taken(layout, tag->area, minds_cars))
            return true;
    }
    return false;
}

// Adds nothing if the car is neither in view nor coming, or its tag finds no room.
static void add_tag(TagLayout *layout, int index, TagRank rank)
{
    const PlanDrawParams *picture = layout->picture;
    const SceneCar *car = &picture->scene->cars[index];
    Kinematics now = playback_car(picture->playback, index, picture->time).kinematics;
    NameTag3d tag = {.car = index};
    ScreenRect roof;
    bool in_view = find_roof(layout, index, &roof);
    if (in_view)
        tag.foot = v2(area_centre(roof).x, roof.y);
    else if (!find_entry(layout, now, &tag.foot))
        return;
    tag.text = g_strdup_printf(
        "%s%s  %.0f %s", in_view ? "" : arrow_to_edge(layout->area, tag.foot),
        SCENE_CAR_LABEL(picture->scene, (int)(car - picture->scene->cars)),
        vec2_length(now.velocity) * picture->unit.per_metre_a_second, picture->unit.name);
    if (find_row(layout, &tag, true) || (rank <= TAG_DRIVER && find_row(layout, &tag, false)))
        arrput(layout->tags, tag);
    else
        g_free(tag.text);
}

NameTag3d *labels_place_name_tags(const Painter *painter, ScreenRect area,
                                  const PlanDrawParams *picture, const Frame *frame)
{
    TagLayout layout = {.painter = painter, .area = area, .picture = picture, .frame = frame};
    for (int car = 0; car < arrlen(picture->scene->cars); car++) {
        ScreenRect roof;
        if (tag_rank(&layout, car) <= TAG_IN_VIEW && find_roof(&layout, car, &roof))
            arrput(layout.roofs, roof);
    }
    for (TagRank rank = 0; rank < TAG_BYSTANDER; rank++)
        for (int car = 0; car < arrlen(picture->scene->cars) && arrlen(layout.tags) < MAX_TAGS;
             car++)
            if (tag_rank(&layout, car) == rank)
                add_tag(&layout, car, rank);
    arrfree(layout.roofs);
    return layout.tags;
}

void labels_paint_3d(const Painter *painter, ScreenRect area, const PlanDrawParams *picture,
                     const StopMark *marks, const Frame *frame)
{
    NameTag3d *tags = labels_place_name_tags(painter, area, picture, frame);
    TagLayout layout = {.painter = painter, .area = area, .picture = picture, .frame = frame};
    ScreenRect *occupied = NULL, roof;
    list_each (tag, tags) {
        arrput(occupied, tag->area);
        if (find_roof(&layout, tag->car, &roof))
            arrput(occupied, area_inset(roof, -UI_GAP, -UI_GAP));
    }
    stops_paint_3d_labels(painter, area, picture, marks, frame, &occupied);
    arrfree(occupied);
    list_each (tag, tags) { // a stalk, for one that has been raised
        ScreenRect stalk = {tag->foot.x - 0.5, area_centre(tag->area).y, 1, 0};
        stalk.height = fmax(tag->foot.y - stalk.y, 0);
        paint_panel(painter, stalk, 0, UI_INK);
    }
    list_each (tag, tags) {
        paint_panel(painter, tag->area, KEY_HEIGHT, UI_PANEL);
        paint_label(painter, area_inset(tag->area, UI_GAP, 0), ALIGN_CENTRE, TEXT_KEY, UI_INK,
                    tag->text);
        g_free(tag->text);
    }
    arrfree(tags);
}

void labels_paint_seat(const Painter *painter, ScreenRect area, const char *name, VehicleKind body,
                       double speed, SpeedUnit unit)
{
    g_autofree char *text =
        g_strdup_printf("%s's %s  ·  %.0f %s", name, vehicle_is_on_foot(body) ? "view" : "seat",
                        speed * unit.per_metre_a_second, unit.name);
    ScreenRect tag = {area.x, area.y,
                      fmin(text_width(painter, TEXT_BOLD, text) + 3 * UI_GRID, area.width / 2),
                      UI_ROW};
    paint_panel(painter, tag, UI_RADIUS, UI_DARK_PANEL);
    paint_label(painter, tag, ALIGN_CENTRE, TEXT_BOLD, UI_INK, text);
}

void labels_paint_surface(const Painter *painter, vec2s corner, RoadSurface surface)
{
    if (surface == ROAD_DRY)
        return;
    g_autofree char *text =
        g_strdup_printf("%s  ·  grip %.1f g", ROAD_SURFACE_TITLES[surface], road_friction(surface));
    ScreenRect tag = {corner.x, corner.y, text_width(painter, TEXT_KEY, text) + 2 * UI_GRID,
                      KEY_HEIGHT};
    paint_panel(painter, tag, KEY_HEIGHT, UI_DARK_PANEL);
    paint_label(painter, tag, ALIGN_CENTRE, TEXT_KEY, UI_INK, text);
}
