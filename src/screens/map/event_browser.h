// The events on the full map: their badges, a town's tally, and the card of the one picked out.
#pragma once

#include "screens/map/event_atlas.h"
#include "ui/canvas/canvas.h"
#include "view/map/map_shapes.h"

typedef struct EventBrowser EventBrowser;

typedef enum { BROWSE_NOTHING, BROWSE_SET_ROUTE, BROWSE_START } BrowseRequest;

// Borrows the cache.
EventBrowser *event_browser_new(MapCache *cache, const EventCatalogue *catalogue,
                                ProgressLoader *load);
void event_browser_free(EventBrowser *browser);

// Finds the towns in view, and works on their events. Unless it is `for_picture`, it keeps to those
// that can be pointed at.
void event_browser_update(EventBrowser *browser, Shell *shell, const Canvas *canvas, bool waits,
                          bool for_picture);

// Call after `canvas_end`, with what that returned. A request is for the event that is shown.
BrowseRequest event_browser_widgets(EventBrowser *browser, Ui *ui, Canvas *canvas,
                                    CanvasEvent event, SpeedUnit unit);

// The one under the pointer, or else the one last clicked or stepped to, or else NULL.
const TownEvent *event_browser_shown(const EventBrowser *browser);

// Under the map's names, and then over them. `car` is where the player is.
void event_browser_paint_ground(const EventBrowser *browser, const Canvas *canvas, Vec2 car);
void event_browser_paint_badges(const EventBrowser *browser, const Canvas *canvas);

// A new object for a script's `state`.
json_t *event_browser_describe(const EventBrowser *browser);

// Returns a list of where the badges are.
ScreenRect *event_browser_badge_areas(const EventBrowser *browser, const Canvas *canvas);
