#include "world/bridges/spans.h"

#include "core/geometry/polyline.h"
#include "world/bridges/decks.h"

#define ANCHOR_INSET 16.0  // metres from each end of the bridge
#define SINGLE_TOWER 380.0 // metres: a stayed bridge that is shorter has only one

static const struct {
    double side_span; // a share of the whole length
    double rise;      // of its towers above the deck, as a share of the main span
} STYLES[] = {
    [BRIDGE_SUSPENSION] = {.side_span = 0.2, .rise = 0.21},
    [BRIDGE_CABLE_STAYED] = {.side_span = 0.25, .rise = 0.3},
};

static const struct {
    double least, most; // metres
} TOWER_RISE = {.least = 36, .most = 92};

DeckSection deck_section(const Road *road, double along)
{
    Pose pose = polyline_pose(road->points, along);
    double right = deck_half_width(road, 0), left = deck_half_width(road, 1);
    return (DeckSection){{pose_point(pose, 0, (right - left) / 2), pose.heading},
                         (right + left) / 2,
                         road_height_at(road, along)};
}

Interval span_extent(const Road *road, const BridgeSpan *span)
{
    double before = 0, length = 0;
    for (int i = 0; i < span->last; i++)
        *(i < span->first ? &before : &length) +=
            vec2_distance(road->points[i], road->points[i + 1]);
    return (Interval){before, before + length};
}

CableBridge cable_bridge_plan(const Road *road, const BridgeSpan *span)
{
    Interval extent = span_extent(road, span);
    double inset = fmin(ANCHOR_INSET, (extent.leave - extent.enter) / 4);
    CableBridge bridge = {.anchors = {extent.enter + inset, extent.leave - inset}};
    double length = bridge.anchors.leave - bridge.anchors.enter;
    bridge.tower_count = span->style == BRIDGE_CABLE_STAYED && length < SINGLE_TOWER ? 1 : 2;
    double side = length * (bridge.tower_count == 1 ? 0.5 : STYLES[span->style].side_span);
    bridge.towers[0] = bridge.anchors.enter + side;
    bridge.towers[1] = bridge.anchors.leave - side;
    double main_span = bridge.tower_count == 1 ? 0.8 * length : length - 2 * side;
    bridge.top =
        fmax(road_height_at(road, bridge.towers[0]), road_height_at(road, bridge.towers[1])) +
        clamp(STYLES[span->style].rise * main_span, TOWER_RISE.least, TOWER_RISE.most);
    return bridge;
}
