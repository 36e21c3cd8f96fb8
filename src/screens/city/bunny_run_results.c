#include "screens/city/bunny_run_results.h"

#include "screens/city/city_hud.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define WIDTH (68 * UI_GRID)
#define HEIGHT (35.5 * UI_GRID)
#define BADGE_RADIUS (6.5 * UI_GRID)
#define FUR 0xfffaf0
#define PINK 0xffa8b0
#define EYES 0x1a1c26

// The bunny's face as discs and strokes, in hundredths of the badge's radius. Each is mirrored.
static const struct {
    double x, y, to_x, to_y, radius;
    uint32_t colour;
} FACE[] = {
    {.x = 16, .y = -8, .to_x = 27, .to_y = -58, .radius = 14, .colour = FUR},
    {.x = 18, .y = -16, .to_x = 26, .to_y = -54, .radius = 6, .colour = PINK},
    {.x = 0, .y = 24, .to_x = 8, .to_y = 30, .radius = 40, .colour = FUR},
    {.x = 19, .y = 20, .to_x = 19, .to_y = 23, .radius = 5, .colour = EYES},
    {.x = 0, .y = 39, .to_x = 3, .to_y = 36, .radius = 4, .colour = PINK},
};

static void paint_badge(const Painter *painter, vec2s centre, Colour backing)
{
    const int discs = 24; // to a stroke
    double unit = BADGE_RADIUS / 100;
    paint_dot(painter, centre, BADGE_RADIUS, backing);
    for (size_t part = 0; part < G_N_ELEMENTS(FACE); part++) {
        for (int i = 0; i <= discs; i++) {
            double x = lerp(FACE[part].x, FACE[part].to_x, (double)i / discs) * unit;
            double y = lerp(FACE[part].y, FACE[part].to_y, (double)i / discs) * unit;
            for (int side = -1; side <= 1; side += 2)
                paint_dot(painter, v2(centre.x + side * x, centre.y + y), FACE[part].radius * unit,
                          colour_hex(FACE[part].colour));
        }
    }
}

static char *verdict(const RunHud *hud, const BunnyRun *run)
{
    if (run->score == 0)
        return g_strdup("Stop by a bunny, then by its burrow");
    if (run->practice)
        return g_strdup("Practice, which sets no record");
    if (run->score > hud->best)
        return hud->best == 0 ? g_strdup("Your first score in this town")
                              : g_strdup_printf("A new best, by %d", run->score - hud->best);
    return run->score == hud->best
               ? g_strdup("Level with your best")
               : g_strdup_printf("%d short of your best", hud->best - run->score);
}

static void paint_score(const Painter *painter, ScreenRect area, const RunHud *hud,
                        const BunnyRun *run)
{
    bool is_record = run_is_record(hud, run);
    g_autofree char *score = g_strdup_printf("%d", run->score);
    Medal medal = bunny_run_medal(run);
    g_autofree char *remark = verdict(hud, run);
    paint_badge(painter, area_centre(cut_left(&area, 2 * BADGE_RADIUS)),
                medal != MEDAL_NONE ? colour_hex(MEDAL_COLOURS[medal]) : UI_CONTROL);
    cut_left(&area, 2 * UI_GRID);
    area = area_inset(area, 0, UI_GAP);
    paint_label(painter, cut_bottom(&area, 3 * UI_GRID), ALIGN_LEFT, TEXT_BOLD,
                is_record ? UI_ACCENT : UI_FAINT_INK, remark);
    paint_label(painter, area, ALIGN_LEFT, TEXT_TITLE, UI_INK, score);
    if (medal != MEDAL_NONE)
        paint_label(painter, area, ALIGN_RIGHT, TEXT_HEADING, colour_hex(MEDAL_COLOURS[medal]),
                    MEDAL_TITLES[medal]);
}

static void paint_targets(const Painter *painter, ScreenRect row, const BunnyRun *run)
{
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        g_autofree char *text =
            g_strdup_printf("%s %.0f", MEDAL_TITLES[medal], run->targets.needs[medal]);
        paint_label(painter, area_column(row, (int)medal - 1, MEDAL_COUNT - 1), ALIGN_CENTRE,
                    medal <= bunny_run_medal(run) ? TEXT_BOLD : TEXT_BODY,
                    colour_hex(MEDAL_COLOURS[medal]), text);
    }
}

static void paint_tallies(const Painter *painter, ScreenRect row, const RunHud *hud,
                          const BunnyRun *run)
{
    g_autofree char *home = g_strdup_printf("%d", run->deliveries);
    g_autofree char *bonus = g_strdup_printf("%d", run->banked);
    g_autofree char *best = g_strdup_printf("%d", run_is_record(hud, run) ? run->score : hud->best);
    ClockText time = clock_text(round(run->elapsed), 0);
    g_autofree char *first = g_strdup_printf("%d", hud->first_rules_best);
    const char *const tallies[][2] = {{"BUNNIES", home},
                                      {"BONUS", bonus},
                                      {"TIME", time.text},
                                      {"BEST", best},
                                      {"OLD RULES", first}};
    int count = (int)G_N_ELEMENTS(tallies) - (hud->first_rules_best == 0);
    for (int i = 0; i < count; i++) {
        ScreenRect cell = area_column(row, i, count);
        paint_panel(painter, cell, UI_WIDGET_RADIUS, colour_faded(UI_CONTROL, 0.4));
        cell = area_inset(cell, UI_GAP, UI_GRID);
        paint_label(painter, cut_top(&cell, 2 * UI_GRID), ALIGN_CENTRE, TEXT_KEY, UI_FAINT_INK,
                    tallies[i][0]);
        paint_label(painter, cell, ALIGN_CENTRE, TEXT_HEADING, UI_INK, tallies[i][1]);
    }
}

// What follows `warren` to play the same world. A file's folder is the player's own business.
static char *world_arguments(const WorldDef *world, const Profile *profile)
{
    if (world->path) {
        g_autofree char *name = g_filename_display_basename(world->path);
        return g_shell_quote(name);
    }
    return seed_arguments(world->seed, named_seeds_find(profile->named_seeds, world->seed.number));
}

static void copy_boast(const Ui *ui, const BunnyRun *run, const WorldDef *world,
                       const Profile *profile)
{
    g_autofree char *arguments = world_arguments(world, profile);
    bool is_named = run->vehicle != VEHICLE_COUPE;
    g_autofree char *line =
        g_strdup_printf("I took %d %s home in %s for %d points%s. Beat it: warren %s%s%s%s%s",
                        run->deliveries, run->deliveries == 1 ? "bunny" : "bunnies", run->town.name,
                        run->score, run->practice ? ", in practice" : "", arguments,
                        is_named ? " --vehicle " : "", is_named ? VEHICLES[run->vehicle].name : "",
                        run->is_home ? "" : " --event ", run->is_home ? "" : run->id);
    ui->clipboard.write(ui->clipboard.context, line);
}

RunChoice run_results(Ui *ui, RunHud *hud, const BunnyRun *run, const WorldDef *world,
                      const Profile *profile)
{
    const Painter *painter = &ui->painter;
    g_autofree char *title = g_strconcat("Bunny run in ", run->town.name, NULL);
    g_autofree char *label = world->path ? g_filename_display_basename(world->path)
                                         : city_hud_seed_label(profile, world->seed);
    g_autofree char *place = g_strconcat("Warren  ·  ", label, NULL);
    painter_fit(&ui->painter, WIDTH + 4 * UI_MARGIN, UI_PAGE_HEIGHT);
    ScreenRect area = ui_modal(ui, title, WIDTH, HEIGHT);
    ScreenRect buttons = cut_bottom(&area, UI_ROW), subtitle = cut_top(&area, 2.5 * UI_GRID);
    subtitle.y -= 1.5 * UI_GRID;
    paint_label(painter, subtitle, ALIGN_LEFT, TEXT_BOLD, UI_ACCENT, place);
    paint_score(painter, cut_top(&area, 2 * BADGE_RADIUS), hud, run);
    paint_targets(painter, cut_bottom(&area, 3.5 * UI_GRID), run);
    area.height += UI_GRID;
    paint_tallies(painter, area_inset(area, 0, 1.5 * UI_GRID), hud, run);

    bool again = ui_button(ui, area_column(buttons, 0, 3), "Run again", BUTTON_PRIMARY);
    bool drive_on = ui_button(ui, area_column(buttons, 1, 3), "Drive on", BUTTON_PLAIN);
    if (ui_button(ui, area_column(buttons, 2, 3), hud->copied ? "Copied" : "Copy to share",
                  BUTTON_PLAIN)) {
        copy_boast(ui, run, world, profile);
        hud->copied = true;
    }
    if (again || ui_shortcut(ui, ACTION_BUNNY_RUN))
        return RUN_AGAIN;
    return drive_on || ui_take_nav(ui, NAV_BACK) ? RUN_DRIVE_ON : RUN_STAY;
}
