// The Garage page: each vehicle on a turntable, with its figures and a choice of paint.
#include "core/text.h"
#include "profile/unlocks.h"
#include "screens/menus/menus.h"
#include "screens/shared/page.h"
#include "vehicle/figures.h"
#include "vehicle/paints.h"
#include "view/environment/showroom.h"

#define WIDTH (44 * UI_GRID)
#define HEIGHT (74 * UI_GRID)
#define FIGURE_ROW (2.5 * UI_GRID)
#define SWATCH_COLUMNS 8
#define SWATCH_ROW (4 * UI_GRID)
#define TURN_RATE 0.45 // radians a second

typedef struct {
    Screen screen;
    Environment *environment;
    VehicleFigures figures[GARAGE_SIZE];
    int first,
        shown; // places in GARAGE: of the one that the page opened with, and on the turntable
    int paint; // on the turntable
    int viewed, viewed_paint; // locked ones that were clicked, for a look; or -1
    bool has_focus;
    double turn;  // radians
    double aside; // as for `showroom_draw`
} GaragePage;

// `share` is of the best that any vehicle has.
G_GNUC_PRINTF(5, 6)
static void paint_figure(const Painter *painter, ScreenRect *area, const char *label, double share,
                         const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *value = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    ScreenRect row = area_inset(cut_top(area, FIGURE_ROW), UI_GRID, 0);
    paint_label(painter, cut_left(&row, 13 * UI_GRID), ALIGN_LEFT, TEXT_SMALL, UI_FAINT_INK, label);
    paint_label(painter, cut_right(&row, 9 * UI_GRID), ALIGN_RIGHT, TEXT_SMALL, UI_INK, value);
    ScreenRect bar = area_inset(row, 0, row.height / 2 - 3);
    paint_panel(painter, bar, 3, UI_CONTROL);
    bar.width *= clamp(share, 0.05, 1);
    paint_panel(painter, bar, 3, UI_ACCENT);
}

static void paint_figures(const GaragePage *self, const Painter *painter, ScreenRect *area)
{
    VehicleFigures own = self->figures[self->shown], best = own;
    for (const VehicleFigures *other = self->figures; other < self->figures + GARAGE_SIZE; other++)
        best = (VehicleFigures){.top_speed = fmax(best.top_speed, other->top_speed),
                                .grass_speed = fmax(best.grass_speed, other->grass_speed),
                                .sprint = fmin(best.sprint, other->sprint),
                                .stop = fmin(best.stop, other->stop),
                                .grip = fmax(best.grip, other->grip),
                                .mass = fmax(best.mass, other->mass)};
    SpeedUnit unit = shell_speed_unit(self->screen.shell);
    g_autofree char *sprint =
        g_strdup_printf("0 to %.0f %s", FIGURES_SPEED * unit.per_metre_a_second, unit.name);
    paint_figure(painter, area, "Top speed", own.top_speed / best.top_speed, "%.0f %s",
                 own.top_speed * unit.per_metre_a_second, unit.name);
    paint_figure(painter, area, sprint, best.sprint / own.sprint, "%.1f s", own.sprint);
    paint_figure(painter, area, "Braking", best.stop / own.stop, "%.0f m", own.stop);
    paint_figure(painter, area, "Cornering", own.grip / best.grip, "%.1f g", own.grip);
    paint_figure(painter, area, "On grass", own.grass_speed / best.grass_speed, "%.0f %s",
                 own.grass_speed * unit.per_metre_a_second, unit.name);
    paint_figure(painter, area, "Weight", sqrt(own.mass / best.mass), "%.0f kg", own.mass);
}

// The chosen value is never locked, even if only an option chose it.
static int shortfall(const GaragePage *self, Setting setting, int value)
{
    const Shell *shell = self->screen.shell;
    return value == shell_setting(shell, setting)
               ? 0
               : unlock_shortfall(shell->profile->logbook, setting, value);
}

static char *medals_text(int more)
{
    return g_strdup_printf("%d more medal%s", more, text_plural(more));
}

static void paint_padlock(const Painter *painter, vec2s centre, Colour colour)
{
    paint_arc(painter, v2(centre.x, centre.y - 2.5), 3, -TAU / 3, TAU / 3, 1.6, colour);
    paint_panel(painter, area_around(v2(centre.x, centre.y + 2.2), 10, 7.5), 2, colour);
}

// A locked one is only put on the turntable.
static void pick(GaragePage *self, Setting setting, int value, int *viewed)
{
    bool is_locked = shortfall(self, setting, value) > 0;
    *viewed = is_locked ? value : -1;
    if (!is_locked)
        self->screen.shell->profile->settings.values[setting] = value;
}

// Returns the one to show: that which has the focus, or was clicked for a look, or is chosen.
static int vehicle_rows(GaragePage *self, Ui *ui, ScreenRect *area)
{
    const int *chosen = &self->screen.shell->profile->settings.values[SETTING_VEHICLE];
    int focused = *ui_focus_id(ui) - ui->count;
    for (int i = 0; i < GARAGE_SIZE; i++) {
        ScreenRect row = cut_top(area, UI_ROW - 2);
        int more = shortfall(self, SETTING_VEHICLE, i);
        if (i == *chosen)
            paint_panel(&ui->painter, row, UI_WIDGET_RADIUS, colour_faded(UI_ACCENT, 0.35));
        if (ui_item(ui, row, i == *chosen ? TEXT_BOLD : TEXT_BODY, VEHICLES[GARAGE[i]].title,
                    i == *chosen ? "✓" : ""))
            pick(self, SETTING_VEHICLE, i, &self->viewed);
        if (more > 0) {
            g_autofree char *price = medals_text(more);
            paint_padlock(&ui->painter, area_centre(cut_right(&row, 4 * UI_GRID)), UI_FAINT_INK);
            paint_label(&ui->painter, row, ALIGN_RIGHT, TEXT_SMALL, UI_FAINT_INK, price);
        }
    }
    return focused >= 0 && focused < GARAGE_SIZE ? focused
           : self->viewed >= 0                   ? self->viewed
                                                 : *chosen;
}

// Returns the paint to show on the turntable.
static int swatches(GaragePage *self, Ui *ui, ScreenRect *area, uint32_t factory)
{
    const int *chosen = &self->screen.shell->profile->settings.values[SETTING_PAINT];
    int shown = self->viewed_paint >= 0 ? self->viewed_paint : *chosen;
    ScreenRect row = {0};
    for (int paint = 0; paint < PAINT_COUNT; paint++) {
        if (paint % SWATCH_COLUMNS == 0)
            row = cut_top(area, SWATCH_ROW);
        ScreenRect cell = area_column(row, paint % SWATCH_COLUMNS, SWATCH_COLUMNS);
        WidgetState widget = ui_add_widget(ui, cell, PAINT_TITLES[paint]);
        ui_paint_background(ui, cell, widget, 0);
        vec2s centre = area_centre(cell);
        if (paint == *chosen)
            paint_dot(&ui->painter, centre, 14, UI_INK);
        paint_dot(&ui->painter, centre, 11.5, UI_CONTROL);
        paint_dot(&ui->painter, centre, 10.5,
                  colour_hex(paint == PAINT_FACTORY ? factory : PAINT_COLOURS[paint]));
        if (shortfall(self, SETTING_PAINT, paint) > 0) {
            vec2s corner = v2(centre.x + 9, centre.y + 7);
            paint_dot(&ui->painter, corner, 8.5, UI_DARK_INK);
            paint_padlock(&ui->painter, corner, UI_FAINT_INK);
        }
        if (widget.clicked)
            pick(self, SETTING_PAINT, paint, &self->viewed_paint);
        if (widget.focused || widget.hovered)
            shown = paint;
    }
    return shown;
}

static void paint_heading(const GaragePage *self, Ui *ui, ScreenRect *area)
{
    int more = shortfall(self, SETTING_PAINT, self->paint);
    g_autofree char *price = medals_text(more);
    g_autofree char *heading = g_strconcat("Paint: ", PAINT_TITLES[self->paint],
                                           more > 0 ? "  ·  locked, " : NULL, price, NULL);
    page_section(ui, area, heading);
}

// Over the turntable: what is new, or else how to get what is locked.
static void paint_caption(const GaragePage *self, const Painter *painter)
{
    const Shell *shell = self->screen.shell;
    int more = shortfall(self, SETTING_VEHICLE, self->shown);
    g_autofree char *news = unlocks_since(shell->profile->logbook, shell->medals_shown.garage);
    g_autofree char *price = medals_text(more);
    if (more == 0 && !news)
        return;
    g_autofree char *text =
        more > 0 ? g_strdup_printf("Locked: win %s, in any world or on any circuit", price)
                 : g_strconcat("Unlocked: ", news, NULL);
    double left = WIDTH + 4 * UI_GRID, room = painter->width - left - 2 * UI_GRID;
    ScreenRect card =
        area_around(v2(left + room / 2, painter->height - 5 * UI_GRID),
                    fmin(room, text_width(painter, TEXT_BOLD, text) + 5 * UI_GRID), 5 * UI_GRID);
    paint_panel(painter, card, card.height,
                more > 0 ? UI_DARK_PANEL : colour_hex(MEDAL_COLOURS[MEDAL_GOLD]));
    paint_label(painter, area_inset(card, 2 * UI_GRID, 0), ALIGN_CENTRE, TEXT_BOLD,
                more > 0 ? UI_INK : UI_DARK_INK, text);
}

static void warn_of_change(Shell *shell)
{
    const Screen *level = shell_level(shell);
    if (level->lends_vehicle)
        shell_notify(shell, "A challenge is raced in its own vehicle. Yours waits until you leave");
    else if (level->event)
        shell_notify(shell, "Driving off in another vehicle gives up %s", level->event);
}

static void widgets(Screen *screen, Ui *ui)
{
    GaragePage *self = (GaragePage *)screen;
    painter_fit(&ui->painter, 0, HEIGHT);
    ScreenRect area = page_begin(ui, "Garage", WIDTH), footer = cut_bottom(&area, UI_ROW);
    if (ui->pass == PASS_LAYOUT)
        self->aside = (WIDTH + 2 * UI_GRID) / ui->painter.width;
    if (!self->has_focus && ui->pass == PASS_INPUT) {
        *ui_focus_id(ui) = ui->count + self->first;
        self->has_focus = true;
    }
    int before = shell_setting(screen->shell, SETTING_VEHICLE);
    int shown = vehicle_rows(self, ui, &area);
    if (before == self->first && shell_setting(screen->shell, SETTING_VEHICLE) != before)
        warn_of_change(screen->shell);
    const VehicleSpec *spec = &VEHICLES[GARAGE[self->shown]];
    paint_paragraph(&ui->painter, area_inset(cut_top(&area, 5.5 * UI_GRID), UI_GRID, UI_GAP),
                    ALIGN_LEFT, TEXT_SMALL, UI_INK, spec->blurb);
    paint_figures(self, &ui->painter, &area);
    paint_heading(self, ui, &area);
    int paint = swatches(self, ui, &area, spec->colour);
    if (ui->pass == PASS_LAYOUT) {
        self->shown = shown;
        self->paint = paint;
    }
    paint_caption(self, &ui->painter);

    page_end(screen, ui, footer);
    if (ui_button(ui, cut_right(&footer, 14 * UI_GRID), "Drive", BUTTON_PRIMARY))
        shell_close_menus(screen->shell);
}

static void tick(Screen *screen, G_GNUC_UNUSED const Input *input)
{
    ((GaragePage *)screen)->turn += TURN_RATE * TICK;
}

static void draw_backdrop(Screen *screen, double blend, Frame *frame)
{
    GaragePage *self = (GaragePage *)screen;
    VehicleKind kind = GARAGE[self->shown];
    uint32_t colour =
        self->paint == PAINT_FACTORY ? VEHICLES[kind].colour : PAINT_COLOURS[self->paint];
    showroom_draw(self->environment, (VehicleChoice){kind, colour},
                  self->turn + blend * TURN_RATE * TICK, self->aside, frame);
}

static void destroy(Screen *screen)
{
    screen->shell->medals_shown.garage = logbook_medals(screen->shell->profile->logbook);
    environment_free(((GaragePage *)screen)->environment);
}

void garage_page_open(Shell *shell, G_GNUC_UNUSED const ScreenArgs *args)
{
    static const ScreenKind KIND = {.name = "garage",
                                    .widgets = widgets,
                                    .tick = tick,
                                    .draw_backdrop = draw_backdrop,
                                    .destroy = destroy};
    GaragePage *self = screen_new(&KIND, sizeof *self);
    self->environment = environment_new(1);
    self->first = self->shown = shell_setting(shell, SETTING_VEHICLE);
    self->paint = shell_setting(shell, SETTING_PAINT);
    self->viewed = self->viewed_paint = -1;
    for (int i = 0; i < GARAGE_SIZE; i++)
        self->figures[i] = vehicle_figures(&VEHICLES[GARAGE[i]].car);
    shell_push(shell, &self->screen);
}
