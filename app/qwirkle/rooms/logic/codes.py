"""A room's code: four plain words, so that it can be said aloud."""

import re
from random import Random
from unicodedata import normalize
from urllib.parse import unquote

WORDS_IN_A_CODE = 4
LONGEST_WORD = 12

# At least 258, for 2^32 codes that repeat no word. None sounds like another, and none is rude alone or in company.
WORDS = """
acorn almond amber anchor apple apricot apron arrow attic autumn avocado badger bagel bakery balloon bamboo banjo barley
basil basket beacon bicycle biscuit bison blanket blossom bonnet bottle branch breeze brick bridge broccoli bubble
bucket buffalo butter button cabbage cabin cactus camel camera candle canoe canyon captain caramel carpet carrot castle
cello chalk cheese chestnut chimney cinema cinnamon circus cloud cocoa comet compass cookie copper coral cottage cotton
crayon cricket crystal cupcake cushion daisy dolphin domino dragon drum eagle echo elephant emerald engine falcon
feather fern ferry fiddle firefly flamingo flute forest fossil fountain galaxy garden garlic gazelle gecko giraffe
glacier globe glove granite grape guitar hammer hammock hamster harp harvest hazel hedgehog helmet heron honey horizon
iceberg igloo island jacket jaguar jasmine jigsaw jungle kangaroo kayak kettle kitchen kite kitten koala ladder lagoon
lake lamp lantern lavender lemon lentil leopard library lily lion lizard lobster magnet mango maple marble meadow mirror
mitten moon mountain mushroom mustard napkin nest noodle nutmeg oasis ocean octopus olive onion opera orbit orchard
ostrich otter oven owl paddle palace pancake panda panther paper parrot parsley pasta pebble pelican pencil penguin
pepper piano picnic pigeon pillow pilot pirate pizza planet pocket pony popcorn potato pretzel pudding puffin pumpkin
puppy puzzle pyramid rabbit radio radish rainbow raisin raven ribbon river robin robot rocket saddle saffron salad
salmon sandal satin scarf scooter shadow shell silver sketch snail snow sofa sparrow spinach spoon spring squirrel
station summer sunset swan sweater table teapot temple tennis tent thimble thunder ticket tiger timber toast toffee
tomato topaz torch tower tractor train trumpet tulip tunnel turnip turtle umbrella unicorn valley vanilla velvet village
violin volcano waffle wagon walnut walrus willow window winter wizard wolf zebra
""".split()  # noqa: SIM905

_WELL_FORMED = re.compile(rf"[a-z]{{1,{LONGEST_WORD}}}(-[a-z]{{1,{LONGEST_WORD}}}){{{WORDS_IN_A_CODE - 1}}}")


def new_code(chance: Random) -> str:
    """Said aloud, a word that comes twice sounds like a slip."""
    while len(set(words := chance.choices(WORDS, k=WORDS_IN_A_CODE))) < WORDS_IN_A_CODE:
        pass
    return "-".join(words)


def tidy_code(typed: str) -> str | None:
    """The code that was meant, however it was typed; None if it can't be one."""
    code = "-".join(re.findall(r"[^\W_]+", normalize("NFKC", unquote(typed[:200])).lower()))
    return code if _WELL_FORMED.fullmatch(code) else None
