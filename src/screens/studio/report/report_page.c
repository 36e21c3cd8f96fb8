#include "screens/studio/report/report_page.h"

#include "core/error.h"
#include "core/list.h"
#include "screens/studio/report/findings.h"
#include "screens/studio/report/ink.h"
#include "screens/studio/report/report_plan.h"

// All in points.
#define MARGIN 40.0
#define GAP 10.0          // between the parts of the page
#define HEADING 12.0      // the height of one
#define SIGNATURE 26.0    // the height of the line to sign on
#define FONT_STEP 0.25    // by which text shrinks to fit
#define TITLE_HEIGHT 46.0 // at most
#define FACT_HEIGHT 36.0

// The sizes at which text starts, and to which it may shrink.
static const struct {
    double title, least_title;
    double least_fact;
    double statement, least_statement;
} SIZES = {.title = 20, .least_title = 8, .least_fact = 5, .statement = 9, .least_statement = 6};

// The plan, with its key, yields to the statement down to `least`, and to the table down to `good`.
static const struct {
    double least, good;
} PLAN_HEIGHT = {.least = 230, .good = 290};

static const struct {
    int least, most;
} ROWS = {.least = 4, .most = 16};

static const char DISCLAIMER[] =
    "This report is an illustration and not forensic evidence. Its positions and speeds are its "
    "author's account, and its figures come from a simplified model. Delta-V is the change of "
    "velocity in an impact. Stopping distances are as if nothing were hit.";

Vec2 paper_size(Paper paper)
{
    static const Vec2 METRES[PAPER_COUNT] = {{0.210, 0.297}, {0.2159, 0.2794}};
    return vec2_scale(METRES[paper], POINTS_PER_METRE);
}

// As large as fits a height, or else at `least`.
static PageFont shrunk_to_fit(Page *page, PageFont font, double least, double height,
                              const char *text)
{
    while (font.size > least && page_text_size(page, font, text).z > height)
        font.size -= FONT_STEP;
    return font;
}

// The same, ending in an ellipsis if even that is too large. Returns the height that it takes.
static double draw_fitted(Page *page, Vec2 corner, PageFont font, double least, double height,
                          const char *text)
{
    const long longest = 1000; // characters, which is more than ever fit
    long length = MIN(g_utf8_strlen(text, -1), longest);
    g_autofree char *shown = g_utf8_substring(text, 0, length);
    font = shrunk_to_fit(page, font, least, height, shown);
    while (length > 0 && page_text_size(page, font, shown).z > height) {
        length = length * 19 / 20;
        g_free(shown);
        shown =
            g_strdup_printf("%.*s…", (int)(g_utf8_offset_to_pointer(text, length) - text), text);
    }
    return page_text(page, corner, font, shown);
}

static const char *or_not_stated(const char *text)
{
    return text ? text : "Not stated";
}

// Each of these takes its part off the top or the bottom of `area`.

static void draw_title(Page *page, Aabb *area, const Scene *scene)
{
    area->min.z += page_text(page, area->min, FONT_HEADING, "ACCIDENT REPORT") + 2;
    PageFont font = {.size = SIZES.title, .bold = true, .colour = INK, .width = aabb_size(*area).x};
    area->min.z += draw_fitted(page, area->min, font, SIZES.least_title, TITLE_HEIGHT,
                               *scene->title ? scene->title : "Untitled") +
                   GAP / 2;
    page_rule(page, area->min, (Vec2){area->max.x, area->min.z}, HEAVY_RULE);
    area->min.z += 0.7 * GAP;
}

static void draw_facts(Page *page, Aabb *area, const Scene *scene)
{
    g_autofree char *road =
        g_strdup_printf("%s, friction %.1f\nTraffic keeps %s", ROAD_SURFACE_TITLES[scene->surface],
                        road_friction(scene->surface), scene->keeps_left ? "left" : "right");
    const struct {
        const char *heading, *text;
        double share; // of the width
    } facts[] = {
        {"Date", or_not_stated(scene->notes.date), 0.2},
        {"Place", or_not_stated(scene->notes.place), 0.33},
        {"Conditions", or_not_stated(scene->notes.conditions), 0.28},
        {"Road", road, 0.19},
    };
    Vec2 corner = area->min;
    double height = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++) {
        double width = facts[i].share * aabb_size(*area).x;
        page_text(page, corner, FONT_HEADING, facts[i].heading);
        height = fmax(height, draw_fitted(page, (Vec2){corner.x, corner.z + HEADING},
                                          font_wrapped(FONT_BODY, width - GAP), SIZES.least_fact,
                                          FACT_HEIGHT, facts[i].text));
        corner.x += width;
    }
    area->min.z += HEADING + height + GAP;
}

static void draw_summary(Page *page, Aabb *area, const CaseFile *file)
{
    g_autofree char *summary = findings_summary(file);
    PageFont font = font_wrapped(FONT_BODY, aabb_size(*area).x);
    font.bold = true;
    area->min.z += page_text(page, area->min, font, summary) + 0.7 * GAP;
}

static void draw_footer(Page *page, Aabb *area, const Scene *scene)
{
    PageFont font = font_wrapped(FONT_NOTE, aabb_size(*area).x);
    g_autofree char *credit =
        g_strconcat("Drawn with Warren.", scene->credit ? " Map: " : NULL, scene->credit, NULL);
    area->max.z -= page_text_size(page, FONT_NOTE, "Drawn").z;
    page_text(page, (Vec2){area->min.x, area->max.z}, font_elided(font, font.width), credit);
    font.colour = INK;
    area->max.z -= page_text_size(page, font, DISCLAIMER).z + 2;
    page_text(page, (Vec2){area->min.x, area->max.z}, font, DISCLAIMER);
    area->max.z -= GAP / 2;
    page_rule(page, (Vec2){area->min.x, area->max.z}, area->max, FINE_RULE);
    area->max.z -= GAP;
}

static void draw_signature(Page *page, Aabb *area)
{
    static const struct {
        const char *label;
        double from, to; // shares of the width
    } BLANKS[] = {{"Signed", 0, 0.55}, {"Date", 0.6, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(BLANKS); i++) {
        Vec2 size = page_text_size(page, FONT_NOTE, BLANKS[i].label);
        double left = lerp(area->min.x, area->max.x, BLANKS[i].from);
        page_text(page, (Vec2){left, area->max.z - size.z}, FONT_NOTE, BLANKS[i].label);
        page_rule(page, (Vec2){left + size.x + 4, area->max.z - 1},
                  (Vec2){lerp(area->min.x, area->max.x, BLANKS[i].to), area->max.z - 1},
                  FAINT_RULE);
    }
    area->max.z -= SIGNATURE;
}

// Leaves `reserved` points of the area's height.
static bool draw_statement(Page *page, Aabb *area, double reserved, const char *statement,
                           GError **error)
{
    draw_signature(page, area);
    double room = aabb_size(*area).z - reserved - HEADING - GAP;
    PageFont font = {.size = SIZES.statement, .colour = INK, .width = aabb_size(*area).x};
    font = shrunk_to_fit(page, font, SIZES.least_statement, room, statement);
    double height = page_text_size(page, font, statement).z;
    if (height > room)
        return error_set(error, ERROR_FAILURE,
                         "the statement does not fit on the page: shorten it, or join its lines");
    area->max.z -= height + HEADING;
    page_text(page, (Vec2){area->min.x, area->max.z}, FONT_HEADING, "Statement");
    page_text(page, (Vec2){area->min.x, area->max.z + HEADING}, font, statement);
    area->max.z -= GAP;
    return true;
}

static double tables_height(const CaseFile *file, int rows)
{
    return 0.6 * GAP + findings_parties_height(file, rows) +
           (file->scene->what_if.exists ? 0.6 * GAP + findings_what_if_height(file) : 0);
}

static void draw_plan_and_tables(Page *page, Aabb area, const CaseFile *file,
                                 const StreetLayout *layout)
{
    Vec2 size = aabb_size(area);
    int rows = MIN((int)arrlen(file->parties), ROWS.most);
    while (rows > ROWS.least && size.z - tables_height(file, rows) < PLAN_HEIGHT.good)
        rows--;
    area.max.z -= tables_height(file, rows);
    report_plan_draw(page, area, file, layout);
    Vec2 corner = {area.min.x, area.max.z + 0.6 * GAP};
    corner.z += findings_draw_parties(page, corner, size.x, file, rows) + 0.6 * GAP;
    if (file->scene->what_if.exists)
        findings_draw_what_if(page, corner, size.x, file);
}

bool report_page_draw(Page *page, Paper paper, const CaseFile *file, const StreetLayout *layout,
                      GError **error)
{
    const Scene *scene = file->scene;
    Aabb sheet = {.max = paper_size(paper)}, area = aabb_grow(sheet, -MARGIN);
    page_add_box(page, sheet);
    page_paint(page, PAPER_WHITE, NO_PEN);
    draw_title(page, &area, scene);
    draw_facts(page, &area, scene);
    draw_summary(page, &area, file);
    draw_footer(page, &area, scene);
    double reserved =
        PLAN_HEIGHT.least + tables_height(file, MIN((int)arrlen(file->parties), ROWS.least));
    if (scene->notes.statement &&
        !draw_statement(page, &area, reserved, scene->notes.statement, error))
        return false;
    draw_plan_and_tables(page, area, file, layout);
    return true;
}
