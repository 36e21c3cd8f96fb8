#include "view/city/events/arrow_boards.h"

#include "draw/sprites.h"
#include "view/city/events/event_markers.h"
#include "view/visibility.h"

// A corner's board stands where a car that failed to turn would leave the road. Lengths are metres.
static const struct {
    double curvature; // from which a bend may need one
    double chord;     // of the approach, which gives its heading
    double reach;     // of the search straight on
    double verge;     // beyond the course's edge
    double exit;      // beyond the board, at which the turn is measured
    double turn;      // radians, at least
    double skew; // radians by which a board may turn away from the approach, to lie along the road
    double gap;  // before the next search
    double narrowest, widest; // for the least turn, and for a right angle
} CORNER = {.curvature = 1.0 / 110,
            .chord = 12,
            .reach = 50,
            .verge = 1,
            .exit = 20,
            .turn = 0.42,
            .skew = 0.6,
            .gap = 8,
            .narrowest = 4.5,
            .widest = 9};

// Metres.
static const struct {
    double narrowest, widest;
    double apart; // from any other board
} TURNING = {.narrowest = 4.5, .widest = 9, .apart = 7};

// Metres. One grows with distance, so that a corner can be read from where braking begins.
static const struct {
    double foot, tall, pitch; // the last from one arrow to the next
    double behind, ahead;     // along the course, within which it shows
    double grows_from, largest;
    double gone_within, full_beyond;
    uint32_t colour;
} LOOK = {.foot = 1.3,
          .tall = 3,
          .pitch = 2.25,
          .behind = 14,
          .ahead = 260,
          .grows_from = 70,
          .largest = 1.7,
          .gone_within = 4,
          .full_beyond = 13,
          .colour = 0xffd820};

#define TURNING_SHARE 0.55 // of a corner's height, and of its range, for a turning's board

// False if the course goes on nearly straight from so many metres along it.
static bool find_corner(const Course *course, double from, ArrowBoard *board)
{
    Vec2 start = course_at(course, from).position;
    Pose ray = {start,
                vec2_heading(vec2_sub(start, course_at(course, from - CORNER.chord).position))};
    CourseLocation location = {.distance = from};
    for (int metres = 1; metres < CORNER.reach; metres++) {
        Vec2 position = pose_point(ray, metres, 0);
        location = course_follow(course, position, location.distance, CORNER.gap);
        CoursePoint beside = course_at(course, location.distance);
        if (vec2_distance(position, beside.position) < beside.width / 2 + CORNER.verge)
            continue;
        double turn =
            angle_between(ray.heading, course_at(course, location.distance + CORNER.exit).heading);
        int side = location.offset < 0 ? 1 : -1;
        double skew = clamp(M_PI_2 - fabs(turn), 0, CORNER.skew);
        *board =
            (ArrowBoard){{position, ray.heading - side * skew},
                         beside.height,
                         lerp(CORNER.narrowest, CORNER.widest, smoothstep(0, M_PI_2, fabs(turn))),
                         location.distance,
                         side,
                         .is_corner = true};
        return side * turn > CORNER.turn;
    }
    return false;
}

static void add_corners(ArrowBoard **boards, const Course *course)
{
    double next = course->is_open ? CORNER.chord : 0;
    for (int i = 0; i < arrlen(course->points); i++) {
        double at = i * course->spacing;
        ArrowBoard board;
        if (at < next || fabs(course_mean_curvature(course, at)) < CORNER.curvature ||
            !find_corner(course, at, &board))
            continue;
        next = board.distance + CORNER.gap;
        board.distance = course_wrap(course, board.distance);
        arrput(*boards, board);
    }
}

static bool is_raced(const TownEvent *event, FeatureId road)
{
    list_each (leg, event->roads)
        if (feature_id_equal(leg->id, road))
            return true;
    return false;
}

static bool is_crowded(const ArrowBoard *boards, Vec2 position)
{
    list_each (board, boards)
        if (vec2_within(board->pose.position, position, TURNING.apart))
            return true;
    return false;
}

static void add_turnings(ArrowBoard **boards, const TownEvent *event, const Course *course,
                         const Junction *junction)
{
    CourseLocation location = course_nearest(course, junction->position);
    CoursePoint point = course_at(course, location.distance);
    if (!vec2_within(point.position, junction->position, point.width + TURNING.apart))
        return; // the route's roads run on beyond the course
    list_each (arm, junction->arms) {
        Vec2 mouth = vec2_add_scaled(junction->position, arm->direction, arm->setback + 1);
        if (is_raced(event, arm->road.id) || course_is_road(course, mouth) ||
            is_crowded(*boards, mouth))
            continue;
        int side = vec2_cross(arm->direction, vec2_from_heading(point.heading)) > 0 ? 1 : -1;
        arrput(*boards, ((ArrowBoard){{mouth, vec2_heading(arm->direction)},
                                      junction->height,
                                      clamp(2 * arm->half_width, TURNING.narrowest, TURNING.widest),
                                      location.distance,
                                      side}));
    }
}

static int by_distance(const void *first, const void *second)
{
    double a = ((const ArrowBoard *)first)->distance, b = ((const ArrowBoard *)second)->distance;
    return (a > b) - (a < b);
}

ArrowBoard *arrow_boards_plan(World *world, const TownEvent *event, const Course *course)
{
    ArrowBoard *boards = NULL;
    add_corners(&boards, course);
    list_each (leg, event->roads)
        add_turnings(&boards, event, course, world_road_end(world, *leg));
    list_sort(boards, by_distance);
    return boards;
}

// A swell of light runs the way that the arrows point.
static void draw_board(Frame *frame, const ArrowBoard *board, double opacity)
{
    double distance = vec2_distance(board->pose.position, frame->viewpoint.pose.position);
    double growth = board->is_corner ? clamp(sqrt(distance / LOOK.grows_from), 1, LOOK.largest) : 1;
    double share = board->is_corner ? 1 : TURNING_SHARE, half = LOOK.tall / 2;
    opacity *= smoothstep(LOOK.gone_within, LOOK.full_beyond, distance);
    SignPlane plane = sign_across(
        frame, board->pose, board->height + LOOK.foot + growth * share * half, growth * share);
    plane.right = glms_vec3_scale(plane.right, (float)board->side);
    int count = (int)lround(board->width / share / LOOK.pitch);
    double end = count * LOOK.pitch / 2;
    sign_box(frame, plane, material_sign(EVENT_SIGN_DARK, opacity * (board->is_corner ? 0.8 : 0.5)),
             (Aabb){{-end - 0.2, -half}, {end + 0.2, half}});
    for (int i = 0; i < count; i++) {
        double x = (i + 0.5) * LOOK.pitch - end;
        double swell = smoothstep(0.3, 1, sin(2 * MARKER_PULSE * frame->time - 1.2 * i));
        Vertex material = material_sprite(
            colour_faded(colour_mix(colour_hex(LOOK.colour), colour_hex(0xffffff), 0.7 * swell),
                         opacity),
            0, 255);
        for (int up = -1; up <= 1; up += 2) {
            vec3s across = glms_vec3_scale(plane.right, 0.56F);
            marker_band(frame, material, (BandEnd){sign_point(plane, (Vec2){x + 0.55, 0}), across},
                        (BandEnd){sign_point(plane, (Vec2){x - 0.55, up * (half - 0.25)}), across});
        }
    }
}

void arrow_boards_draw(Frame *frame, const ArrowBoard *boards, const Course *course,
                       double distance)
{
    Frustum frustum = frustum_of(frame);
    for (ptrdiff_t i = arrlen(boards) - 1; i >= 0; i--) {
        const ArrowBoard *board = &boards[i];
        double ahead = course_between(course, distance, board->distance);
        double range = LOOK.ahead * (board->is_corner ? 1 : TURNING_SHARE);
        double opacity = smoothstep(-LOOK.behind, -LOOK.behind / 2, ahead) *
                         smoothstep(range, 0.8 * range, ahead);
        CullBounds bounds = {aabb_around(board->pose.position, board->width),
                             board->height + LOOK.foot + LOOK.largest * LOOK.tall, board->height};
        if (opacity > 0 && frustum_touches(&frustum, bounds))
            draw_board(frame, board, opacity);
    }
}
