// The Logbook page: the worlds that the player has driven in, and the results of the chosen one.
#include "city/events/town_event.h"
#include "core/list.h"
#include "core/text.h"
#include "profile/unlocks.h"
#include "profile/venue_pictures.h"
#include "screens/menus/menus.h"
#include "screens/shared/page.h"

#define LIST_WIDTH (48 * UI_GRID)
#define LEAST_WIDTH (140 * UI_GRID) // of the picture
#define LEAST_HEIGHT (78 * UI_GRID)
#define DETAIL_WIDTH (92 * UI_GRID) // at most
#define VENUE_ROW (8.75 * UI_GRID)
#define PICTURE_HEIGHT (27 * UI_GRID)
#define PICTURE_SHAPE ((double)VENUE_PICTURE_WIDTH / VENUE_PICTURE_HEIGHT)

// 0xRRGGBB, of what stands in for a missing picture.
static const uint32_t LAND_COLOURS[LAND_COUNT] = {0x5c7a52, 0x3c7ca8, 0x4a8a70, 0x66799c, 0xb07c48};

typedef struct {
    const Venue *venue;
    Texture picture;
    bool has_looked; // for its picture, which happens when it is first painted
} Entry;

typedef struct {
    Screen screen;
    Entry *entries;     // a list, the latest first
    LogResult *results; // a list, of the chosen one, in the order shown
    int chosen;
    int scroll, result_scroll;
} LogbookPage;

// EVENT_KIND_COUNT for a lap, or an event of a later version.
static TownEventKind kind_of(const LogResult *result)
{
    const char *slash = strchr(result->id, '/');
    TownEventKind kind = 0;
    while (kind < EVENT_KIND_COUNT &&
           !(slash && g_str_has_prefix(slash + 1, EVENT_KINDS[kind].name)))
        kind++;
    return kind;
}

static int by_kind_and_name(const void *first, const void *second)
{
    const LogResult *a = first, *b = second;
    int order = (int)kind_of(a) - (int)kind_of(b);
    order = order ? order : strcmp(a->name, b->name);
    return order ? order : strcmp(a->id, b->id);
}

// Finds have no best to show, so they are only counted.
static void choose(LogbookPage *self, int index)
{
    self->chosen = index;
    self->result_scroll = 0;
    list_clear(self->results);
    list_each (result, self->entries[index].venue->results)
        if (result->measure != MEASURE_FOUND)
            arrput(self->results, *result);
    if (self->results)
        qsort(self->results, arrlenu(self->results), sizeof *self->results, by_kind_and_name);
}

static const char *title_of(const Venue *venue)
{
    return *venue->visit.title ? venue->visit.title : "Unnamed";
}

static bool is_there(const LogbookPage *self)
{
    const Screen *level = shell_level(self->screen.shell);
    return level->is_visiting && logbook_find(self->screen.shell->profile->logbook, level->venue) ==
                                     self->entries[self->chosen].venue;
}

static void go_to(const LogbookPage *self, const char *event)
{
    const Venue *venue = self->entries[self->chosen].venue;
    if (venue->key.kind == VENUE_CIRCUITS)
        shell_open(self->screen.shell, SCREEN_RACE_PAGE, NULL);
    else if (is_there(self) && !event)
        shell_close_menus(self->screen.shell);
    else
        shell_open(self->screen.shell, SCREEN_VENUE, &(ScreenArgs){.venue = {venue, event}});
}

static void paint_venue_picture(const Ui *ui, ScreenRect area, Entry *entry)
{
    if (ui->pass != PASS_PAINT)
        return;
    VenueKey key = entry->venue->key;
    if (!entry->has_looked)
        entry->picture = venue_picture_load(key);
    entry->has_looked = true;
    if (entry->picture.pixels) {
        paint_picture(&ui->painter, area, UI_WIDGET_RADIUS, &entry->picture);
        return;
    }
    paint_panel(&ui->painter, area, UI_WIDGET_RADIUS, colour_hex(LAND_COLOURS[key.seed.land]));
    paint_label(&ui->painter, area, ALIGN_CENTRE, TEXT_BOLD, colour_faded(UI_INK, 0.8),
                key.kind == VENUE_SEED        ? land_title(key.seed.land)
                : key.kind == VENUE_REAL_TOWN ? "Real town"
                                              : "Circuits");
}

static void paint_medal(const Painter *painter, vec2s centre, double radius, Medal medal,
                        bool is_won)
{
    Colour metal = is_won ? colour_hex(MEDAL_COLOURS[medal]) : UI_CONTROL;
    paint_dot(painter, centre, radius, metal);
    if (is_won)
        paint_arc(painter, centre, 0.68 * radius, 0, TAU, radius / 7,
                  colour_mix(metal, UI_DARK_INK, 0.3));
}

// Each metal and its count, along a row.
static void paint_tally(const Painter *painter, ScreenRect row, MedalTally tally, TextStyle style)
{
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        ScreenRect cell = cut_left(&row, 4 * style.size);
        g_autofree char *count = g_strdup_printf("%d", tally.medals[medal]);
        paint_medal(painter, area_centre(cut_left(&cell, 1.2 * style.size)), 0.55 * style.size,
                    medal, tally.medals[medal] > 0);
        paint_text(painter, cell.x, area_centre(cell).y, ALIGN_LEFT, style,
                   tally.medals[medal] ? UI_INK : UI_FAINT_INK, count);
    }
}

static void paint_total(const Painter *painter, ScreenRect *area, const Logbook *logbook)
{
    int medals = logbook_medals(logbook);
    const Unlock *next = unlock_next(logbook);
    ScreenRect row = area_inset(cut_top(area, 2.5 * UI_GRID), UI_GRID, 0);
    g_autofree char *total = g_strdup_printf("%d medal%s", medals, text_plural(medals));
    g_autofree char *outlook = unlocks_outlook(logbook);
    paint_label(painter, row, ALIGN_LEFT, TEXT_BOLD, UI_ACCENT, total);
    paint_label(painter, row, ALIGN_RIGHT, TEXT_SMALL, UI_FAINT_INK, outlook);
    ScreenRect bar = area_inset(cut_top(area, 6), UI_GRID, 0);
    paint_panel(painter, bar, 3, UI_CONTROL);
    bar.width *= next ? (double)medals / next->medals : 1;
    paint_panel(painter, bar, 3, UI_ACCENT);
    cut_top(area, UI_GRID);
}

// The pointer chooses with a click. Keys and the pad choose by the focus, and a press goes there.
static void venue_row(LogbookPage *self, Ui *ui, ScreenRect row, int index)
{
    const Venue *venue = self->entries[index].venue;
    WidgetState widget = ui_add_widget(ui, row, title_of(venue));
    bool points = ui->input->device == DEVICE_MOUSE;
    if (index != self->chosen && ui->pass != PASS_PAINT &&
        (points ? widget.clicked : widget.focused))
        choose(self, index);
    if (widget.clicked && !points)
        go_to(self, NULL);
    ui->confirmed |= widget.clicked;

    if (index == self->chosen)
        paint_panel(&ui->painter, row, UI_WIDGET_RADIUS, colour_faded(UI_ACCENT, 0.25));
    ui_paint_background(ui, row, widget, 0);
    row = area_inset(row, UI_GAP, UI_GAP);
    paint_venue_picture(ui, cut_left(&row, row.height * PICTURE_SHAPE), &self->entries[index]);
    row = area_inset(row, UI_GRID, UI_GRID);
    paint_label(&ui->painter, cut_top(&row, 3 * UI_GRID), ALIGN_LEFT, TEXT_STRONG, UI_INK,
                title_of(venue));
    MedalTally tally = venue_tally(venue);
    if (tally.total > 0)
        paint_tally(&ui->painter, row, tally, TEXT_SMALL);
    else
        paint_label(&ui->painter, row, ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, "No medals yet");
}

static char *best_text(const Shell *shell, const LogResult *result)
{
    SpeedUnit unit = shell_speed_unit(shell);
    if (result->best == 0)
        return g_strdup("–");
    if (result->measure == MEASURE_SECONDS)
        return g_strdup(clock_text(result->best, 3).text);
    if (result->measure == MEASURE_SPEED)
        return g_strdup_printf("%.0f %s", result->best * unit.per_metre_a_second, unit.name);
    return g_strdup_printf(result->measure == MEASURE_METRES ? "%.1f m" : "%.0f points",
                           result->best);
}

static void result_row(LogbookPage *self, Ui *ui, ScreenRect row, const LogResult *result)
{
    const Painter *painter = &ui->painter;
    TownEventKind kind = kind_of(result);
    bool is_known = kind < EVENT_KIND_COUNT, starts = is_known && event_is_timed(kind);
    WidgetState widget = ui_add_widget(ui, row, result->name);
    if (starts && widget.clicked) {
        ui->confirmed = true;
        go_to(self, result->id);
    }
    ui_paint_background(ui, row, widget, 0.25);
    row = area_inset(row, 1.5 * UI_GRID, 0);
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
        paint_medal(painter, area_centre(cut_right(&row, 2 * UI_GRID)), UI_GRID, medal,
                    result->medal >= medal);
    g_autofree char *best = best_text(self->screen.shell, result);
    cut_right(&row, UI_GRID);
    paint_label(painter, cut_right(&row, 12 * UI_GRID), ALIGN_RIGHT, TEXT_BOLD, UI_INK, best);
    paint_label(painter, cut_left(&row, 11 * UI_GRID), ALIGN_LEFT, TEXT_KEY,
                is_known ? colour_hex(EVENT_KINDS[kind].colour) : UI_FAINT_INK,
                is_known ? EVENT_KINDS[kind].title : "Lap");
    if (starts && (ui->input->device == DEVICE_MOUSE ? widget.hovered : widget.focused))
        paint_label(painter, cut_right(&row, 9 * UI_GRID), ALIGN_RIGHT, TEXT_KEY, UI_ACCENT,
                    "Race again");
    paint_label(painter, row, ALIGN_LEFT, TEXT_BODY, UI_INK, result->name);
}

static void paint_summary(const Painter *painter, ScreenRect area, const Venue *venue)
{
    MedalTally tally = venue_tally(venue);
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(venue->visit.time);
    g_autofree char *date = time && venue->visit.time > 0
                                ? g_date_time_format(time, "Last driven on %-d %B %Y")
                                : g_strdup("");
    g_autofree char *finds =
        g_strdup_printf("%d golden carrot%s", tally.finds, text_plural(tally.finds));
    bool is_long = text_width(painter, TEXT_HEADING, title_of(venue)) > area.width;
    paint_label(painter, cut_top(&area, 4.5 * UI_GRID), ALIGN_LEFT,
                is_long ? TEXT_BOLD : TEXT_HEADING, UI_INK, title_of(venue));
    paint_label(painter, cut_top(&area, 2 * UI_GRID), ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, date);
    cut_top(&area, UI_GRID);
    paint_tally(painter, cut_top(&area, 4 * UI_GRID), tally, (TextStyle){22, .bold = true});
    if (venue->key.kind != VENUE_CIRCUITS)
        paint_label(painter, cut_top(&area, 3 * UI_GRID), ALIGN_LEFT, TEXT_BOLD,
                    tally.finds ? colour_hex(EVENT_KINDS[EVENT_CARROT].colour) : UI_FAINT_INK,
                    finds);
}

// `page` is the area of the list's panel, whose height this one shares.
static void detail_panel(LogbookPage *self, Ui *ui, ScreenRect page)
{
    Entry *entry = &self->entries[self->chosen];
    double left = page.x + page.width + 3 * UI_GRID, edge = 2 * UI_GRID;
    ScreenRect area =
        ui_panel(ui,
                 (ScreenRect){left, edge, fmin(DETAIL_WIDTH, ui->painter.width - left - edge),
                              ui->painter.height - 2 * edge},
                 edge);
    ScreenRect top = cut_top(&area, PICTURE_HEIGHT);
    paint_venue_picture(ui, cut_left(&top, PICTURE_HEIGHT * PICTURE_SHAPE), entry);
    cut_left(&top, 1.5 * UI_GRID);
    const char *label = entry->venue->key.kind == VENUE_CIRCUITS ? "Choose a race"
                        : is_there(self)                         ? "Drive on"
                                                                 : "Drive there";
    if (ui_button(ui, cut_bottom(&top, UI_ROW + UI_GAP), label, BUTTON_PRIMARY))
        go_to(self, NULL);
    paint_summary(&ui->painter, top, entry->venue);

    cut_top(&area, UI_GAP);
    page_section(ui, &area, "BESTS");
    if (arrlen(self->results) == 0)
        paint_paragraph(&ui->painter, area_inset(area, UI_GRID, UI_GAP), ALIGN_LEFT, TEXT_BODY,
                        UI_FAINT_INK, "None here yet. The map shows each town’s events.");
    ListRows rows = ui_list(ui, area, (int)arrlen(self->results), &self->result_scroll);
    for (int i = rows.first; i < rows.end; i++)
        result_row(self, ui, cut_top(&rows.area, UI_ROW), &self->results[i]);
}

static void widgets(Screen *screen, Ui *ui)
{
    LogbookPage *self = (LogbookPage *)screen;
    painter_fit(&ui->painter, LEAST_WIDTH, LEAST_HEIGHT);
    ScreenRect area = page_begin(ui, "Logbook", LIST_WIDTH), footer = cut_bottom(&area, UI_ROW);
    paint_total(&ui->painter, &area, screen->shell->profile->logbook);
    ListRows rows = ui_tall_list(ui, area, VENUE_ROW, (int)arrlen(self->entries), &self->scroll);
    for (int i = rows.first; i < rows.end; i++)
        venue_row(self, ui, cut_top(&rows.area, VENUE_ROW), i);
    page_end(screen, ui, footer);
    if (self->entries)
        detail_panel(self, ui, area);
    else
        paint_paragraph(&ui->painter, area_inset(area, UI_GRID, UI_GRID), ALIGN_LEFT, TEXT_BODY,
                        UI_FAINT_INK,
                        "Each world that you drive in is kept here, with a picture, your medals "
                        "and your bests.");
}

static void destroy(Screen *screen)
{
    LogbookPage *self = (LogbookPage *)screen;
    list_each (entry, self->entries)
        texture_free(&entry->picture);
    arrfree(self->entries);
    arrfree(self->results);
}

void logbook_page_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "logbook", .widgets = widgets, .destroy = destroy};
    LogbookPage *self = screen_new(&KIND, sizeof *self);
    const Venue **venues = logbook_venues(shell->profile->logbook);
    list_each (venue, venues)
        arrput(self->entries, ((Entry){.venue = *venue}));
    arrfree(venues);
    if (self->entries)
        choose(self, 0);
    shell_push(shell, &self->screen);
}
