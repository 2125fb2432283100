"""What the sittings of lesson 02 are given."""

from chase import Maze

TRACK = Maze.parse("""
    #############
    #...........#
    #.###.#####.#
    #.###.#####.#
    #..........P#
    #############
""")

maze = Maze.parse("""
    ###########
    #....#....#
    #.##...##.#
    ....#.#....
    #.#.....P.#
    ###########
""")
