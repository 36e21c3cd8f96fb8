// The side panel: tools, advice, the inspector, and a list of what is in the scene.
#include "core/list.h"
#include "core/random.h"
#include "screens/shared/page.h"
#include "screens/studio/drafting_parts.h"
#include "screens/studio/plan.h"
#include "ui/popups.h"
#include "ui/widgets.h"

#define ADVICE_HEIGHT (6 * UI_GRID)
#define DOT_RADIUS 6.0
#define LEAST_LIST (3 * UI_GRID + 2 * (UI_ROW + UI_GAP)) // its heading and two rows

ScreenRect panel_row(ScreenRect *area)
{
    return cut_top(area, PANEL_ROW);
}

ScreenRect panel_cells(ScreenRect *area)
{
    return cut_top(area, UI_CELL_HEADING + PANEL_ROW);
}

ScreenRect panel_column(const Ui *ui, ScreenRect row, const char *const *labels, int count,
                        int column)
{
    double spare = row.width - (count - 1) * UI_GAP;
    for (int i = 0; i < count; i++)
        spare -= ui_button_width(ui, labels[i]);
    ScreenRect place = row;
    for (int i = 0; i <= column; i++)
        place = cut_left(&row, ui_button_width(ui, labels[i]) + spare / count);
    return place;
}

bool panel_button(Ui *ui, ScreenRect area, const char *label, bool enabled, const char *tip)
{
    bool clicked = ui_button(ui, area, label, enabled ? BUTTON_PLAIN : BUTTON_DISABLED);
    ui_tooltip(ui, tip);
    return clicked;
}

bool bearing_cell(Ui *ui, ScreenRect area, double *heading)
{
    double bearing = fmod(round(degrees(remainder(*heading, TAU)) * 10) / 10 + 360, 360);
    bool changed = ui_number_cell(ui, area, "Heading", &bearing, (Range){-360, 720, 5, "°"});
    ui_tooltip(ui, "0 is north, and 90 east");
    if (changed)
        *heading = remainder(radians(bearing), TAU);
    return changed;
}

static void tools(Studio *studio, Ui *ui, ScreenRect *area)
{
    static const char *const TIPS[TOOL_COUNT] = {
        [TOOL_SELECT] = "Pick things, and drag their handles",
        [TOOL_ROAD] = "Click out a road",
        [TOOL_CAR] = "Click out a new car's path",
        [TOOL_LIGHT] = "Put traffic lights on a junction",
        [TOOL_STOP_SIGN] = "Put stop signs on a junction",
        [TOOL_BUILDING] = "Place a building, to block a view",
    };
    const char *const lower_labels[] = {TOOL_NAMES[TOOL_STOP_SIGN], TOOL_NAMES[TOOL_BUILDING],
                                        "Caption"};
    ScreenRect upper = panel_row(area), lower = panel_row(area);
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        int column = (int)tool;
        ScreenRect place = tool < TOOL_STOP_SIGN
                               ? panel_column(ui, upper, TOOL_NAMES, TOOL_STOP_SIGN, column)
                               : panel_column(ui, lower, lower_labels, 3, column - TOOL_STOP_SIGN);
        if (ui_button(ui, place, TOOL_NAMES[tool],
                      tool == studio->drafting->tool ? BUTTON_PRIMARY : BUTTON_PLAIN))
            tool_take(studio, tool);
        ui_tooltip(ui, TIPS[tool]);
    }
    if (panel_button(ui, panel_column(ui, lower, lower_labels, 3, 2), lower_labels[2], true,
                     "Add words that show from the present time"))
        command_add_caption(studio);
}

static void advice(Studio *studio, Ui *ui, ScreenRect *area)
{
    const Painter *painter = &ui->painter;
    bool has_tool = studio->drafting->tool != TOOL_SELECT;
    ScreenRect box = cut_top(area, ADVICE_HEIGHT + (has_tool ? PANEL_ROW + UI_GAP : 0));
    paint_panel(painter, box, UI_WIDGET_RADIUS, colour_faded(UI_ACCENT, 0.13));
    ScreenRect words = area_inset(cut_top(&box, ADVICE_HEIGHT - UI_GAP), UI_GRID, 0);
    const char *text = advice_text(studio);
    words.y += (ADVICE_HEIGHT - paragraph_height(painter, words.width, TEXT_SMALL, text)) / 2;
    paint_paragraph(painter, words, ALIGN_LEFT, TEXT_SMALL, UI_INK, text);
    if (!has_tool)
        return;
    ScreenRect button = area_inset(panel_row(&box), UI_GAP, 0);
    bool done = ui_button(ui, button, "Done", BUTTON_PRIMARY);
    ui_tooltip(ui, "Puts the tool down. So do Enter, Esc and a right click");
    bool entered = !ui_has_focus(ui) && (ui_key(ui, KEY_ENTER) || ui_key(ui, KEY_KEYPAD_ENTER));
    if (ui_escape(ui) || done || entered)
        tool_finish(studio);
}

static Thing thing_in_row(const Scene *scene, int row)
{
    ThingKind kind = THING_CAR;
    while (kind + 1 < THING_KIND_COUNT && row >= things_count(scene, kind))
        row -= things_count(scene, kind++);
    return (Thing){kind, row, WHOLE};
}

static const char *detail_of(const Scene *scene, Thing thing)
{
    if (thing.kind == THING_CAPTION)
        return scene->captions[thing.index].text;
    return thing.kind == THING_ROAD && scene->roads[thing.index].locked ? "Locked" : "";
}

static void list_things(Studio *studio, Ui *ui, ScreenRect area)
{
    const Scene *scene = &studio->scene;
    int count = 0;
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++)
        count += things_count(scene, kind);
    if (count == 0 || area.height < LEAST_LIST)
        return;
    page_section(ui, &area, "IN THE SCENE");
    Thing selected = things_selected(studio);
    ListRows rows = ui_list(ui, area, count, &studio->drafting->scroll);
    for (int i = rows.first; i < rows.end; i++) {
        Thing thing = thing_in_row(scene, i);
        ScreenRect row = cut_top(&rows.area, UI_ROW);
        if (thing.kind == selected.kind && thing.index == selected.index)
            paint_panel(&ui->painter, row, UI_WIDGET_RADIUS, colour_faded(UI_CONTROL, 0.6));
        g_autofree char *name = thing_name(scene, thing);
        if (ui_item(ui, row, TEXT_BODY, name, detail_of(scene, thing))) {
            tool_take(studio, TOOL_SELECT);
            things_select(studio, thing);
        }
        if (thing.kind == THING_CAR)
            plan_paint_swatch(&ui->painter, area_centre(cut_right(&row, UI_ROW)), DOT_RADIUS,
                              &scene->cars[thing.index]);
    }
}

void drafting_panel(Studio *studio, Ui *ui, ScreenRect area)
{
    area = ui_panel(ui, area, 1.5 * UI_GRID);
    tools(studio, ui, &area);
    advice(studio, ui, &area);
    cut_top(&area, 0);

    Thing thing = things_selected(studio);
    ui->scope = hash_combine(hash_combine(thing.kind, (uint64_t)thing.index), (uint64_t)thing.part);
    inspect(studio, ui, &area);
    ui->scope = 0;
    list_things(studio, ui, area);
    if (ui_key(ui, KEY_DELETE) || ui_key(ui, KEY_BACKSPACE))
        things_remove_selected(studio);
}
