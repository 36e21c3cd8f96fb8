// The alpine towns: terraces on the contours, which climb by hairpins from a lakeside promenade.
#include "world/lands/land_spec.h"

// ---- Streets

static const StreetClass PROMENADE = {
    .profile = {ROAD_AVENUE, 9.5, {1, 1}, {4, 4}},
    .suffixes = {"Promenade", "Lakeside", "Esplanade"},
    .max_grade = 0.12,
    .earthworks = 6,
    .easy_grade = 0.1,
    .least_radius = 38,
    .bridge_chance = 100,
};

static const StreetClass MAIN_STREET = {
    .profile = {ROAD_AVENUE, 9, {1, 1}, {3.2, 3.2}},
    .suffixes = {"Road", "Parade", "Way"},
    .max_grade = 0.15,
    .earthworks = 4,
    .easy_grade = 0.11,
    .least_radius = 40,
    .bridge_chance = 100,
};

static const StreetClass SWITCHBACK = {
    .profile = {ROAD_AVENUE, 8.5, {1, 1}, {2.5, 2.5}},
    .suffixes = {"Climb", "Serpentine", "Zigzag"},
    .max_grade = 0.16,
    .earthworks = 5,
    .least_radius = 24,
    .bridge_chance = 100,
};

static const StreetClass VILLAGE_STREET = {
    .profile = {ROAD_AVENUE, 7.6, {1, 1}, {2.4, 2.4}},
    .suffixes = {"Road", "Way", "View"},
    .max_grade = 0.15,
    .earthworks = 3,
    .easy_grade = 0.11,
    .least_radius = 40,
    .bridge_chance = 100,
};

static const StreetClass OLD_LANE = {
    .profile = {ROAD_STREET, 6.5, {1, 1}, {2.3, 2.3}, .speed_limit = 9},
    .suffixes = {"Lane", "Arcade", "Market"},
    .max_grade = 0.2,
    .earthworks = 2,
    .easy_grade = 0.17,
    .least_radius = 24,
    .bridge_chance = 45,
};

static const StreetClass TERRACE = {
    .profile = {ROAD_STREET, 7.2, {1, 1}, {2.4, 2.4}},
    .suffixes = {"Terrace", "Balcony", "Rise"},
    .max_grade = 0.21,
    .earthworks = 3,
    .easy_grade = 0.15,
    .least_radius = 26,
    .bridge_chance = 30,
};

static const StreetClass RESORT_STREET = {
    .profile = {ROAD_STREET, 8, {1, 1}, {3.2, 3.2}},
    .suffixes = {"Street", "Place", "Gardens"},
    .max_grade = 0.21,
    .earthworks = 2,
    .least_radius = 40,
    .bridge_chance = 40,
};

static const StreetClass WORKS_ROAD = {
    .profile = {ROAD_STREET, 8.5, {1, 1}, {2.8, 2.8}},
    .suffixes = {"Yard", "Sidings", "Works"},
    .max_grade = 0.17,
    .earthworks = 2.5,
    .least_radius = 45,
    .bridge_chance = 30,
};

static const StreetClass CLOSE = {
    .profile = {ROAD_STREET, 6.8, {1, 1}, {2.3, 2.3}, .speed_limit = 8},
    .suffixes = {"Ledge", "Nook", "Perch"},
    .max_grade = 0.19,
    .earthworks = 2.5,
    .easy_grade = 0.12,
    .least_radius = 26,
};

static const StreetClass PARK_PATH = {
    .profile = {ROAD_SERVICE, 5.5, {1, 1}},
    .suffixes = {"Walk", "Meadow", "Trail"},
    .max_grade = 0.2,
    .earthworks = 1,
    .least_radius = 35,
};

// ---- Districts

static const DistrictStyle OLD_CENTRE = {
    .pattern = PATTERN_RINGS,
    .street = &OLD_LANE,
    .spacing = {47, 54},
    .through_chance = {60, 35},
    .loop_chance = 95,
    .twist = 0.15,
    .twist_size = 110,
    .longest = 190,
    .squeeze = 5,
    .remoteness = {0, 0.3},
    .slope = {0, 1},
    .weight = 0.2,
};

static const DistrictStyle TERRACES = {
    .pattern = PATTERN_CONTOURS,
    .street = &TERRACE,
    .spacing = {54, 175},
    .through_chance = {95, 15},
    .loop_chance = 85,
    .close_chance = 10,
    .remoteness = {0, 9},
    .slope = {0.05, 1},
    .weight = 3,
};

static const DistrictStyle LAKESIDE = {
    .pattern = PATTERN_SHORE,
    .street = &RESORT_STREET,
    .spacing = {58, 115},
    .through_chance = {95, 45},
    .loop_chance = 90,
    .remoteness = {0, 0.9},
    .slope = {0, 0.16},
    .weight = 2,
};

static const DistrictStyle RESORT = {
    .pattern = PATTERN_GRID,
    .street = &RESORT_STREET,
    .spacing = {60, 96},
    .through_chance = {85, 55},
    .loop_chance = 85,
    .close_chance = 5,
    .twist = 0.04,
    .twist_size = 300,
    .remoteness = {0, 0.65},
    .slope = {0, 0.08},
    .weight = 1,
};

static const DistrictStyle CHALETS = {
    .pattern = PATTERN_CONTOURS,
    .street = &TERRACE,
    .spacing = {72, 130},
    .through_chance = {70, 15},
    .loop_chance = 40,
    .close_chance = 55,
    .twist = 0.07,
    .twist_size = 200,
    .remoteness = {0.62, 9},
    .slope = {0, 1},
    .weight = 1,
};

static const DistrictStyle WORKS = {
    .pattern = PATTERN_CONTOURS,
    .street = &WORKS_ROAD,
    .spacing = {80, 130},
    .through_chance = {80, 40},
    .loop_chance = 45,
    .close_chance = 25,
    .remoteness = {0, 0.9},
    .slope = {0, 0.14},
    .weight = 4,
};

// ---- Towns

// Long terraces, one above another.
static const TownScheme AMPHITHEATRE = {
    .avenues = {3, 4},
    .skew = 0.1,
    .bend = 0.02,
    .district_size = 2.4,
    .favourite = &TERRACES,
    .has_contour_roads = true,
    .switchbacks = {1, 3},
    .switchback_leg = 200,
};

// Many short zigzags.
static const TownScheme STAIRCASE = {
    .avenues = {3, 4},
    .skew = 0.15,
    .bend = 0.04,
    .district_size = 1.4,
    .favourite = &TERRACES,
    .has_contour_roads = true,
    .switchbacks = {2, 4},
    .switchback_leg = 100,
};

static const TownScheme SPA = {
    .avenues = {4, 6},
    .skew = 0.06,
    .bend = 0.01,
    .district_size = 1.8,
    .favourite = &LAKESIDE,
    .has_contour_roads = true,
    .switchbacks = {1, 2},
    .switchback_leg = 150,
};

static const TownScheme SCATTERED = {
    .avenues = {3, 5},
    .skew = 0.15,
    .bend = 0.05,
    .district_size = 1,
    .favourite = &CHALETS,
    .switchbacks = {2, 3},
    .switchback_leg = 130,
};

const TownSpec ALPINE_TOWNS = {
    .kinds =
        {
            [TOWN_CITY] =
                {
                    .area = 0.52,
                    .least_length = 14500,
                    .seafront = &PROMENADE,
                    .avenue = &MAIN_STREET,
                    .main_route = &MAIN_STREET,
                    .collector = &VILLAGE_STREET,
                    .switchback = &SWITCHBACK,
                    .hill_liking = 1,
                    .ribbon = -1,
                    .schemes = {&AMPHITHEATRE, &STAIRCASE, &SPA, &SCATTERED},
                    .collector_spacing = 300,
                    .roundabouts = {1, 4},
                    .parks = {1, 3},
                    .alleys = {8, 13},
                    .signals = 4,
                    .core = &OLD_CENTRE,
                    .styles = {&TERRACES, &LAKESIDE, &RESORT, &CHALETS},
                    .inland_names = WORD_LIST("Bad *", "Sankt *"),
                    .coastal_names = WORD_LIST("Bad *", "* am See", "Sankt *", "*see", "*laken",
                                               "*-les-Bains", "*bruck", "*stad", "*ried", "*au"),
                },
            [TOWN_MARKET] =
                {
                    .area = 0.38,
                    .seafront = &PROMENADE,
                    .avenue = &VILLAGE_STREET,
                    .main_route = &VILLAGE_STREET,
                    .switchback = &SWITCHBACK,
                    .hill_liking = 0.7,
                    .ribbon = 0.4,
                    .schemes = {&STAIRCASE, &SCATTERED},
                    .roundabouts = {0, 2},
                    .parks = {0, 2},
                    .alleys = {2, 5},
                    .core = &OLD_CENTRE,
                    .styles = {&TERRACES, &LAKESIDE, &CHALETS},
                    .inland_names = WORD_LIST("*bruck", "*wald", "*berg", "*matt", "Val *"),
                    .coastal_names = WORD_LIST("*bad", "*ufer", "*hafen"),
                },
            [TOWN_WORKS] =
                {
                    .area = 0.45,
                    .seafront = &PROMENADE,
                    .main_route = &MAIN_STREET,
                    .ribbon = 0.5,
                    .schemes = {&AMPHITHEATRE},
                    .alleys = {1, 4},
                    .styles = {&TERRACES, &WORKS},
                    .inland_names = WORD_LIST("* Sawmills", "*werk", "* Dairies"),
                    .coastal_names = WORD_LIST("* Boatyard", "* Ice Works"),
                },
            [TOWN_VILLAGE] =
                {
                    .area = 0.34,
                    .seafront = &PROMENADE,
                    .main_route = &VILLAGE_STREET,
                    .ribbon = 0.85,
                    .schemes = {&SCATTERED},
                    .alleys = {0, 2},
                    .styles = {&CHALETS},
                    .inland_names = WORD_LIST("*dorf", "*alp", "Ober *", "Unter *", "*bach", "*egg",
                                              "Klein *", "*tal"),
                    .coastal_names = WORD_LIST("*au", "*winkel", "*ried"),
                },
        },
    .park_path = &PARK_PATH,
    .close = &CLOSE,
    .roundabout = {ROAD_AVENUE, 7, {1, 0}, {2.6, 0}, .roundabout = true},
    .seafront_offset = 30,
    .promenade = 8,
    .longest_outing = 400,
    .town_words = WORD_LIST(
        "Hasen", "Hoppel", "Karotten", "Lapin", "Mummel", "Loffel", "Schnuffel", "Knabber",
        "Purzel", "Wuschel", "Flausch", "Stummel", "Pfoten", "Klee", "Radies", "Kohlrabi",
        "Sellerie", "Kresse", "Enzian", "Arnika", "Tannen", "Larchen", "Zirben", "Fichten", "Moos",
        "Farn", "Beeren", "Holler", "Gamsen", "Murmel", "Steinbock", "Adler", "Dohlen", "Forellen",
        "Biber", "Dachs", "Luchs", "Kuckuck", "Glocken", "Jodel", "Zither", "Polka", "Walzer",
        "Strudel", "Brezel", "Knodel", "Fondu", "Raclett", "Rosti", "Muesli", "Kakao", "Zucker",
        "Nudel", "Krapfen", "Schnee", "Firn", "Gletscher", "Nebel", "Sonnen", "Wolken", "Echo",
        "Kristall", "Silber", "Zinnen", "Schrauben", "Zahnrad", "Kurbel", "Feder", "Pendel",
        "Kessel", "Rodel", "Schlitten"),
    .street_words = WORD_LIST(
        "Edelweiss", "Gentian", "Arnica", "Crocus", "Saxifrage", "Alpenrose", "Heather", "Bilberry",
        "Juniper", "Larch", "Spruce", "Fir", "Pine Cone", "Moss", "Clover", "Hay", "Carrot",
        "Kohlrabi", "Chive", "Marmot", "Ibex", "Chamois", "Eagle", "Chough", "Ptarmigan", "Lynx",
        "Trout", "Cuckoo", "Cowbell", "Goatherd", "Milkmaid", "Woodcutter", "Carver", "Clockmaker",
        "Cheesemonger", "Yodel", "Alphorn", "Zither", "Accordion", "Polka", "Waltz", "Fondue",
        "Strudel", "Pretzel", "Dumpling", "Cocoa", "Praline", "Gingerbread", "Muesli", "Glacier",
        "Icicle", "Snowdrop", "Snowball", "Avalanche", "Cornice", "Summit", "Crag", "Boulder",
        "Scree", "Cascade", "Torrent", "Echo", "Crystal", "Granite", "Sunrise", "Alpenglow",
        "Belvedere", "Panorama", "Sledge", "Toboggan", "Slalom", "Crampon", "Piton", "Rucksack",
        "Mitten", "Bobble", "Steamer", "Bandstand", "Chapel", "Snow Hare", "Snowshoe", "White Tail",
        "Cold Nose", "Long Ear", "Angora", "Burrow", "Whisker", "High Hop", "Thumper", "Cogwheel",
        "Pinion", "Pendulum", "Funicular", "Winch", "Turbine"),
};
