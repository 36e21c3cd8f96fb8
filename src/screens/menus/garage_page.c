// The Garage page: each vehicle on a turntable, with its figures and a choice of paint.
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

// Returns the one to show: that which has the focus, or else the chosen one.
static int vehicle_rows(Ui *ui, ScreenRect *area, int *chosen)
{
    int focused = *ui_focus_id(ui) - ui->count;
    for (int i = 0; i < GARAGE_SIZE; i++) {
        ScreenRect row = cut_top(area, UI_ROW - 2);
        if (i == *chosen)
            paint_panel(&ui->painter, row, UI_WIDGET_RADIUS, colour_faded(UI_ACCENT, 0.35));
        if (ui_item(ui, row, i == *chosen ? TEXT_BOLD : TEXT_BODY, VEHICLES[GARAGE[i]].title,
                    i == *chosen ? "✓" : ""))
            *chosen = i;
    }
    return focused >= 0 && focused < GARAGE_SIZE ? focused : *chosen;
}

static void swatches(Ui *ui, ScreenRect *area, uint32_t factory, int *chosen)
{
    ScreenRect row = {0};
    for (int paint = 0; paint < PAINT_COUNT; paint++) {
        if (paint % SWATCH_COLUMNS == 0)
            row = cut_top(area, SWATCH_ROW);
        ScreenRect cell = area_column(row, paint % SWATCH_COLUMNS, SWATCH_COLUMNS);
        WidgetState widget = ui_add_widget(ui, cell, PAINT_TITLES[paint]);
        ui_paint_background(ui, cell, widget, 0);
        if (paint == *chosen)
            paint_dot(&ui->painter, area_centre(cell), 14, UI_INK);
        paint_dot(&ui->painter, area_centre(cell), 11.5, UI_CONTROL);
        paint_dot(&ui->painter, area_centre(cell), 10.5,
                  colour_hex(paint == PAINT_FACTORY ? factory : PAINT_COLOURS[paint]));
        if (widget.clicked)
            *chosen = paint;
    }
}

static void widgets(Screen *screen, Ui *ui)
{
    GaragePage *self = (GaragePage *)screen;
    int *settings = screen->shell->profile->settings.values;
    painter_fit(&ui->painter, 0, HEIGHT);
    ScreenRect area = page_begin(ui, "Garage", WIDTH), footer = cut_bottom(&area, UI_ROW);
    if (ui->pass == PASS_LAYOUT)
        self->aside = (WIDTH + 2 * UI_GRID) / ui->painter.width;
    if (!self->has_focus && ui->pass == PASS_INPUT) {
        *ui_focus_id(ui) = ui->count + self->first;
        self->has_focus = true;
    }
    int before = settings[SETTING_VEHICLE];
    int shown = vehicle_rows(ui, &area, &settings[SETTING_VEHICLE]);
    if (ui->pass == PASS_LAYOUT)
        self->shown = shown;
    const char *at_stake = shell_level(screen->shell)->event;
    if (at_stake && before == self->first && settings[SETTING_VEHICLE] != before)
        shell_notify(screen->shell, "Driving off in another vehicle gives up %s", at_stake);
    const VehicleSpec *spec = &VEHICLES[GARAGE[self->shown]];
    paint_paragraph(&ui->painter, area_inset(cut_top(&area, 5.5 * UI_GRID), UI_GRID, UI_GAP),
                    ALIGN_LEFT, TEXT_SMALL, UI_INK, spec->blurb);
    paint_figures(self, &ui->painter, &area);
    g_autofree char *paint = g_strconcat("Paint: ", PAINT_TITLES[settings[SETTING_PAINT]], NULL);
    page_section(ui, &area, paint);
    swatches(ui, &area, spec->colour, &settings[SETTING_PAINT]);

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
    showroom_draw(self->environment, shell_painted(screen->shell, GARAGE[self->shown]),
                  self->turn + blend * TURN_RATE * TICK, self->aside, frame);
}

static void destroy(Screen *screen)
{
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
    for (int i = 0; i < GARAGE_SIZE; i++)
        self->figures[i] = vehicle_figures(&VEHICLES[GARAGE[i]].car);
    shell_push(shell, &self->screen);
}
