#include "accident/scene/scene_xml.h"

#include "../xml_scenes.h"
#include "core/random.h"

#define PARKED KEY(0, "0,0", "")
#define POINT "<point>0,0</point>"
#define POINTS "<points>" POINT POINT POINT POINT "</points>"
#define ROAD "<roadeditor>" POINTS "</roadeditor>"

static void assert_refused(const char *xml, const char *message)
{
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(GError) error = NULL;
    Scene scene = {.restitution = 7};
    assert_false(scene_from_xml(&scene, "s.xml", bytes, &error));
    assert_near(scene.restitution, 7, 0);
    if (!g_pattern_match_simple(message, error->message))
        fail_msg("\"%s\" is not like \"%s\"", error->message, message);
}

TEST(what_is_left_out_takes_its_default)
{
    Scene scene =
        scene_of(SCENE("<car>" PARKED "</car><car name='Pink' body='bus'>" PARKED "</car>"));
    assert_int_equal(scene.impact_model, IMPACT_RIGID);
    assert_near(scene.restitution, 0.1, 0);
    assert_string_equal(scene.cars[0].name, "Blue");
    assert_near(scene_car_inertia(&scene.cars[0]), 1400 * (4.5 * 4.5 + 1.8 * 1.8) / 12, 1e-9);
    assert_false(scene.cars[0].keyframes->has_heading || scene.cars[0].keyframes->has_speed);
    assert_int_equal(scene.cars[0].keyframes->interpolation, INTERPOLATION_BEZIER);
    assert_near(scene.cars[1].mass, VEHICLES[VEHICLE_BUS].car.mass, 0);
    assert_int_equal(scene.cars[1].colour, scene_default_colour("pink", 9));
    assert_int_equal(scene.view.car, SCENE_NONE);
    scene_free(&scene);
}

TEST(a_plain_file_is_written_as_it_was_typed)
{
    const char *xml =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<scene version=\"1\">\n"
        "  <car name=\"Pink\">\n"
        "    <keyframe time=\"0\" position=\"0.1,2\" heading=\"30\" gaze=\"-60.5\"/>\n"
        "  </car>\n"
        "</scene>\n";
    Scene scene = scene_of(xml);
    g_autoptr(GBytes) saved = scene_to_xml(&scene);
    assert_int_equal(g_bytes_get_size(saved), strlen(xml));
    assert_memory_equal(g_bytes_get_data(saved, NULL), xml, strlen(xml));
    scene_free(&scene);
}

#define OUTLINED(outline) "<scene version='2'><building outline='" outline "'/></scene>"

static int saved_version(const char *attributes, const char *content)
{
    g_autofree char *text = g_strdup_printf(
        "<scene version='2' xmlns:g='urn:warren:ground' %s>%s</scene>", attributes, content);
    Scene scene = scene_of(text);
    g_autoptr(GBytes) saved = scene_to_xml(&scene);
    scene_free(&scene);
    gssize size = (gssize)g_bytes_get_size(saved);
    return g_strstr_len(g_bytes_get_data(saved, NULL), size, "<scene version=\"1\"") ? 1 : 2;
}

TEST(only_what_version_1_would_lose_makes_a_scene_version_2)
{
    assert_int_equal(saved_version("g:lawns='0,0 9,0 9,9'",
                                   "<building kind='container' min='0,0' max='1,1'/>"
                                   "<sign position='0,0' side='right'/>"),
                     1);
    assert_int_equal(saved_version("", "<car body='rocket'>" PARKED "</car>"), 1);
    assert_int_equal(saved_version("", "<car body='lorry'>" PARKED "</car>"), 2);
    assert_int_equal(saved_version("", "<car body='tractor'>" PARKED "</car>"), 2);
    assert_int_equal(saved_version("credit='Us'", ""), 2);
    assert_int_equal(saved_version("g:tarmac='0,0 9,0 9,9'", ""), 2);
    assert_int_equal(saved_version("", "<sign position='0,0' side='left'/>"), 2);
    assert_int_equal(saved_version("", "<building outline='0,0 1,0 1,0.0001 0,1'/>"), 2);
    assert_int_equal(saved_version("", "<building kind='building-part' min='0,0' max='1,1'/>"), 2);
    assert_int_equal(saved_version("side='right' surface='dry'",
                                   "<car after-impact='braked'>" PARKED "</car><notes date=' '/>"),
                     1);
    assert_int_equal(saved_version("side='left'", ""), 2);
    assert_int_equal(saved_version("surface='ice'", ""), 2);
    static const char *const NEWER[] = {
        "<car body='child'>" PARKED "</car>",
        "<car after-impact='rolling'>" PARKED "</car>",
        "<car>" PARKED "<hazard time='0'/></car>",
        "<car>" PARKED "</car><what-if car='Pink'/>",
        "<roadeditor name='Mill Lane'>" POINTS "</roadeditor>",
        "<roadeditor one-way='true'>" POINTS "</roadeditor>",
        "<roadeditor crossings='false'>" POINTS "</roadeditor>",
        "<sign kind='give-way' position='0,0'/>",
        "<measure from='0,0' to='1,1'/>",
        "<notes>I braked.</notes>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(NEWER); i++)
        assert_int_equal(saved_version("", NEWER[i]), 2);
}

TEST(what_a_real_town_adds_is_kept_and_an_outline_must_be_convex)
{
    Scene scene = scene_of("<scene version='2' credit='© Us'><sign position='0,0' side='left'/>"
                           "<building kind='pier' outline='0,0 9,2 7,8.000000000000002'/></scene>");
    Scene loaded = saved_and_loaded(&scene);
    assert_string_equal(loaded.credit, "© Us");
    assert_true(loaded.signs->on_left);
    assert_int_equal(loaded.buildings->kind, SOLID_PIER);
    assert_int_equal(loaded.buildings->footprint.count, 3);
    assert_near(loaded.buildings->box.max.z, 8.000000000000002, 0);
    scene_free(&scene);
    scene_free(&loaded);
    assert_refused(OUTLINED("0,0 9,2 7,8' min='0,0"), "*not both*");
    assert_refused(OUTLINED("0,0 7,8 9,2"), "*clockwise*");
    assert_refused(OUTLINED("0,0 9,0 2,2 0,9"), "*convex*");
    assert_refused(OUTLINED("0,0 0,0 9,0 0,9"), "*convex*");
    assert_refused(OUTLINED("0,0 4,4 9,9"), "*convex*");
    assert_refused(OUTLINED("0,0 9,2 7,8; 1,1"), "*convex*");
}

TEST(a_bad_file_is_refused_with_its_line_and_cause)
{
    assert_refused(SCENE("\n<car>"), "s.xml:2: not well-formed*");
    assert_refused("<scene version='3'/>", "s.xml:1: *newer*");
    assert_refused("<!DOCTYPE scene [<!ENTITY a 'b'>]>" SCENE(""), "s.xml:1: *DOCTYPE*");
    assert_refused(ONE_CAR(PARKED "\n" PARKED), "s.xml:2: times are out of order*");
    assert_refused(ONE_CAR(KEY(601, "0,0", "")), "*10 minutes*");
    assert_refused(ONE_CAR(KEY(0, "2e7,0", "")), "*10000 km*");
    assert_refused(ONE_CAR(KEY(0, "0,0", "speed='fast'")), "*speed*\"fast\"");
    assert_refused(ONE_CAR(""), "*at least one <keyframe>");
    assert_refused(SCENE("<car colour='#12'>" PARKED "</car>"), "*six hex digits*");
    assert_refused(SCENE("<car name='A'/>\n<car name='A'/>"), "s.xml:2: two cars are named \"A\"*");
    assert_refused(SCENE("<car name='building'/>"), "*rename*");
    assert_refused(SCENE("<roadeditor><points>" POINT "</points></roadeditor>"), "*this has 1");
    assert_refused(SCENE("<building min='0,0' max='0,5'/>"), "*must differ*");
    assert_refused(SCENE("<view car='Pink'/>"), "*no car has that name");
    assert_refused(SCENE("<car>" PARKED "</car><view car='Pink' keyframe='2'/>"), "*from 1 to 1*");
    assert_refused(SCENE("<what-if car='Pink'/>"), "*no car has that name");
    assert_refused(SCENE("<car>" PARKED "</car><what-if car='Pink' speed='0'/>"), "*speed*");
    assert_refused(ONE_CAR(PARKED "<hazard time='601'/>"), "*10 minutes*");
    assert_refused(ONE_CAR(PARKED "<hazard time='1' reaction='-1'/>"), "*reaction*");
}

TEST(a_scene_past_a_limit_is_refused_by_name)
{
    g_autoptr(GString) cars = g_string_new("<scene version='1'>");
    g_autoptr(GString) roads = g_string_new(cars->str);
    g_autoptr(GString) keyframes = g_string_new("<scene version='1'><car>");
    for (int i = 0; i <= SCENE_MAX_CARS; i++)
        g_string_append(cars, "<car>" PARKED "</car>");
    for (int i = 0; i <= SCENE_MAX_ROADS; i++)
        g_string_append(roads, ROAD);
    for (int i = 0; i <= SCENE_MAX_KEYFRAMES; i++)
        g_string_append_printf(keyframes, "\n<keyframe time='%de-3' position='0,0'/>", i);
    assert_refused(g_string_append(cars, "</scene>")->str, "*256 cars");
    assert_refused(g_string_append(roads, "</scene>")->str, "*10,000 roads");
    assert_refused(g_string_append(keyframes, "</car></scene>")->str,
                   "s.xml:100002: *100,000 keyframes");
}

static char *random_text(Random *random, int number)
{
    static const char *const PIECES[] = {"<", "&amp;", "\"", "'", "]]>", "\n", "\x1b", "é", " "};
    GString *text = g_string_new("a");
    for (int i = random_int(random, 0, 6); i > 0; i--)
        g_string_append(text, PIECES[random_int(random, 0, G_N_ELEMENTS(PIECES) - 1)]);
    g_string_append_printf(text, "%d", number);
    return g_string_free(text, false);
}

static char *random_text_or_none(Random *random)
{
    return random_chance(random, 50) ? random_text(random, 0) : NULL;
}

static Vec2 random_point(Random *random)
{
    double x = random_real(random, -9e6, 9e6);
    return (Vec2){x, random_real(random, -1, 1)};
}

static void add_car(Scene *scene, Random *random)
{
    g_autofree char *name = random_text(random, (int)arrlen(scene->cars));
    SceneCar car =
        scene_car_new(scene, name, (VehicleKind)random_int(random, VEHICLE_SALOON, VEHICLE_CHILD));
    car.colour = (uint32_t)random_int(random, 0, 0xFFFFFF);
    car.mass = random_real(random, 500, 5000);
    car.inertia = random_int(random, 0, 2) * 900;
    car.length = random_real(random, 2, 9);
    car.width = random_real(random, 1, 3);
    car.after_impact = (AfterImpact)random_int(random, 0, AFTER_IMPACT_KEYFRAMES);
    car.hazard.exists = random_chance(random, 50);
    if (car.hazard.exists) {
        car.hazard.time = random_real(random, 0, SCENE_MAX_SECONDS);
        car.hazard.reaction = random_real(random, 0, SCENE_MAX_REACTION);
    }
    for (int i = 0; i < 3; i++) {
        Keyframe keyframe = {.time = random_real(random, i, i + 0.9)};
        keyframe.position = random_point(random);
        keyframe.has_heading = random_chance(random, 50);
        keyframe.heading = keyframe.has_heading ? random_real(random, -20, 20) : 0;
        keyframe.has_speed = random_chance(random, 50);
        keyframe.speed = keyframe.has_speed ? random_real(random, -20, 20) : 0;
        keyframe.interpolation = (Interpolation)random_int(random, 0, INTERPOLATION_TWIST_BENDER);
        keyframe.indicator = (Indicator)random_int(random, 0, INDICATOR_HAZARD);
        keyframe.gaze = random_real(random, -M_PI, M_PI);
        arrput(car.keyframes, keyframe);
    }
    arrput(scene->cars, car);
}

static void add_surroundings(Scene *scene, Random *random)
{
    SceneRoad road = {.width = random_real(random, 3, 20)};
    road.lanes = random_int(random, 0, 3);
    road.locked = random_chance(random, 50);
    road.name = random_text_or_none(random);
    road.one_way = random_chance(random, 50);
    road.omits_crossings = random_chance(random, 50);
    for (int i = 3 * random_int(random, 1, 3); i >= 0; i--)
        arrput(road.points, random_point(random));
    arrput(scene->roads, road);

    SceneSign sign = {.kind = (SignKind)random_int(random, 0, SIGN_GIVE_WAY),
                      .pose.heading = M_PI_2};
    sign.on_left = random_chance(random, 50);
    sign.pose.position = random_point(random);
    double *numbers[] = {&sign.stop_line_length, &sign.green, &sign.yellow, &sign.red,
                         &sign.offset};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        *numbers[i] = random_real(random, 0, 20);
    arrput(scene->signs, sign);

    Solid solid = {.box = aabb_around(random_point(random), 3)};
    solid.height = random_real(random, 1, 50);
    solid.kind = (SolidKind)random_int(random, 0, SOLID_KIND_COUNT - 1);
    arrput(scene->buildings, solid);

    Caption caption = {.time = 1, .duration = random_real(random, 1, 9)};
    caption.text = random_text(random, 0);
    arrput(scene->captions, caption);

    Measurement measurement = {{random_point(random)}};
    measurement.ends[1] = random_point(random);
    arrput(scene->measurements, measurement);
}

static WhatIf random_what_if(Random *random, int car_count)
{
    if (random_chance(random, 25))
        return (WhatIf){0};
    WhatIf what_if = {.exists = true, .car = random_int(random, 0, car_count - 1)};
    what_if.has_speed = random_chance(random, 50);
    if (what_if.has_speed)
        what_if.speed = random_real(random, SCENE_MIN_WHAT_IF_SPEED, SCENE_MAX_SPEED);
    what_if.has_reaction = random_chance(random, 50);
    if (what_if.has_reaction)
        what_if.reaction = random_real(random, 0, SCENE_MAX_REACTION);
    what_if.has_surface = random_chance(random, 50);
    if (what_if.has_surface)
        what_if.surface = (RoadSurface)random_int(random, 0, ROAD_ICE);
    return what_if;
}

static Scene random_scene(Random *random)
{
    Scene scene = {.title = random_text(random, 0)};
    scene.impact_model = (ImpactModel)random_int(random, 0, IMPACT_NONE);
    scene.restitution = random_real(random, 0, 1);
    for (int i = random_int(random, 1, 4); i > 0; i--) {
        add_car(&scene, random);
        add_surroundings(&scene, random);
    }
    scene.surface = (RoadSurface)random_int(random, 0, ROAD_ICE);
    scene.keeps_left = random_chance(random, 50);
    scene.what_if = random_what_if(random, (int)arrlen(scene.cars));
    scene.notes.date = random_text_or_none(random);
    scene.notes.place = random_text_or_none(random);
    scene.notes.conditions = random_text_or_none(random);
    scene.notes.statement = random_text_or_none(random);
    ViewState *view = &scene.view;
    view->mode = (ViewMode)random_int(random, 0, VIEW_MODE_SEAT);
    view->car = random_int(random, SCENE_NONE, (int)arrlen(scene.cars) - 1);
    view->keyframe = view->car == SCENE_NONE ? SCENE_NONE : random_int(random, SCENE_NONE, 2);
    view->has_centre = random_chance(random, 50);
    view->centre = view->has_centre ? random_point(random) : (Vec2){0};
    view->scale = view->has_centre ? random_real(random, 1, 50) : 0;
    view->hides_keyframes = random_chance(random, 50);
    view->shows_hulls = random_chance(random, 50);
    view->shows_blind_spots = random_chance(random, 50);
    return scene;
}

#define assert_same(field) assert_true(a->field == b->field)
#define assert_same_point(field) assert_true(a->field.x == b->field.x && a->field.z == b->field.z)
#define assert_same_text(field) assert_int_equal(g_strcmp0(a->field, b->field), 0)
#define assert_same_angle(field) assert_near(angle_between(a->field, b->field), 0, 1e-10)

static void assert_same_car(const SceneCar *a, const SceneCar *b)
{
    assert_string_equal(a->name, b->name);
    assert_same(colour);
    assert_same(body);
    assert_same(length);
    assert_same(width);
    assert_same(mass);
    assert_same(inertia);
    assert_same(after_impact);
    assert_same(hazard.exists);
    assert_same(hazard.time);
    assert_same(hazard.reaction);
    for (int i = 0; i < arrlen(a->keyframes); i++) {
        assert_same(keyframes[i].time);
        assert_same_point(keyframes[i].position);
        assert_same(keyframes[i].has_heading);
        assert_same_angle(keyframes[i].heading);
        assert_same(keyframes[i].has_speed);
        assert_same(keyframes[i].speed);
        assert_same(keyframes[i].interpolation);
        assert_same(keyframes[i].indicator);
        assert_same_angle(keyframes[i].gaze);
    }
}

static void assert_same_surroundings(const Scene *a, const Scene *b, int i)
{
    assert_same(roads[i].width);
    assert_same(roads[i].lanes);
    assert_same(roads[i].locked);
    assert_same_text(roads[i].name);
    assert_same(roads[i].one_way);
    assert_same(roads[i].omits_crossings);
    for (int point = 0; point < arrlen(a->roads[i].points); point++)
        assert_same_point(roads[i].points[point]);
    assert_same(signs[i].kind);
    assert_same(signs[i].on_left);
    assert_same_point(signs[i].pose.position);
    assert_same_angle(signs[i].pose.heading);
    assert_same(signs[i].stop_line_length);
    assert_same(signs[i].green);
    assert_same(signs[i].yellow);
    assert_same(signs[i].red);
    assert_same(signs[i].offset);
    assert_same_point(buildings[i].box.min);
    assert_same_point(buildings[i].box.max);
    assert_same(buildings[i].height);
    assert_same(buildings[i].kind);
    assert_same(captions[i].time);
    assert_same(captions[i].duration);
    assert_string_equal(a->captions[i].text, b->captions[i].text);
    assert_same_point(measurements[i].ends[0]);
    assert_same_point(measurements[i].ends[1]);
}

static void assert_same_what_if(const WhatIf *a, const WhatIf *b)
{
    assert_same(exists);
    assert_same(car);
    assert_same(has_speed);
    assert_same(speed);
    assert_same(has_reaction);
    assert_same(reaction);
    assert_same(has_surface);
    assert_same(surface);
}

static void assert_same_scene(const Scene *a, const Scene *b)
{
    assert_string_equal(a->title, b->title);
    assert_same(impact_model);
    assert_same(restitution);
    assert_same(surface);
    assert_same(keeps_left);
    assert_same_what_if(&a->what_if, &b->what_if);
    assert_same_text(notes.date);
    assert_same_text(notes.place);
    assert_same_text(notes.conditions);
    assert_same_text(notes.statement);
    assert_same(view.mode);
    assert_same(view.has_centre);
    assert_same_point(view.centre);
    assert_same(view.scale);
    assert_same(view.car);
    assert_same(view.keyframe);
    assert_same(view.hides_keyframes);
    assert_same(view.shows_hulls);
    assert_same(view.shows_blind_spots);
    for (int i = 0; i < arrlen(a->cars); i++) {
        assert_same_car(&a->cars[i], &b->cars[i]);
        assert_same_surroundings(a, b, i);
    }
}

TEST(any_scene_survives_copying_saving_and_loading)
{
    Random random = {2};
    for (int trial = 0; trial < 200; trial++) {
        Scene scene = random_scene(&random);
        Scene copy = scene_copy(&scene);
        Scene loaded = saved_and_loaded(&copy);
        scene_free(&copy);
        assert_same_scene(&scene, &loaded);
        scene_free(&scene);
        scene_free(&loaded);
    }
}

TEST(lights_and_captions_keep_their_times)
{
    Scene scene = scene_of(
        SCENE("<sign kind='light' position='0,0' green='5' yellow='2' red='3' offset='-1'/>"
              "<caption time='2' duration='1'>\n  Late\n</caption>"
              "<caption time='1' duration='4'>Long</caption>"));
    assert_int_equal(scene_sign_light(scene.signs, 0), LIGHT_RED);
    assert_int_equal(scene_sign_light(scene.signs, 11), LIGHT_GREEN);
    assert_int_equal(scene_sign_light(scene.signs, 7), LIGHT_YELLOW);
    assert_null(scene_caption_at(&scene, 0.5));
    assert_string_equal(scene_caption_at(&scene, 2.5)->text, "Late");
    assert_string_equal(scene_caption_at(&scene, 3)->text, "Long");
    scene_free(&scene);
}

#define GROUND(attributes) "<scene version='1' xmlns:g='urn:warren:ground' " attributes "/>"

TEST(patches_of_ground_are_saved_in_a_file_of_version_1)
{
    Scene scene =
        scene_of(GROUND("g:lawns='0,0 9,0 9,5;\n 0,7  9,7 9,9.5;' g:slabs='0,0 9,0 9,9 0,9'"));
    Scene loaded = saved_and_loaded(&scene);
    assert_int_equal(arrlen(loaded.patches), 3);
    assert_int_equal(loaded.patches[2].kind, PATCH_LAWN);
    assert_near(loaded.patches[2].outline.corners[2].z, 9.5, 0);
    g_autoptr(GBytes) saved = scene_to_xml(&scene);
    assert_non_null(g_strstr_len(g_bytes_get_data(saved, NULL), (gssize)g_bytes_get_size(saved),
                                 "<scene version=\"1\""));
    scene_free(&loaded);
    scene_free(&scene);

    assert_refused(GROUND("g:slabs='0,0 9,0'"), "s.xml:1: *slabs must have 3 to 8 corners*");
    assert_refused(GROUND("g:bricks='0,0 9,0 9'"), "*bricks must have*");
    assert_refused(GROUND("g:lawns='0,0 9,0 9,nan'"), "*lawns must have*");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_left_out_takes_its_default),
        cmocka_unit_test(a_plain_file_is_written_as_it_was_typed),
        cmocka_unit_test(only_what_version_1_would_lose_makes_a_scene_version_2),
        cmocka_unit_test(what_a_real_town_adds_is_kept_and_an_outline_must_be_convex),
        cmocka_unit_test(a_bad_file_is_refused_with_its_line_and_cause),
        cmocka_unit_test(a_scene_past_a_limit_is_refused_by_name),
        cmocka_unit_test(any_scene_survives_copying_saving_and_loading),
        cmocka_unit_test(lights_and_captions_keep_their_times),
        cmocka_unit_test(patches_of_ground_are_saved_in_a_file_of_version_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
