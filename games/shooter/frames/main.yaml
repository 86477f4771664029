# Up for Air: a small submarine shoots its way from the bottom of the sea to the surface.
# This frame is the title. The stages are trench, reef and kelp, and each lists its own waves.
#
#   stage.yaml       the course of a stage; it includes the other sheets
#   steering.yaml    keys, a stick and a finger move the sub
#   weapons.yaml     what the sub fires at each power
#   waves.yaml       sends a stage's waves in
#   creatures.yaml   the enemies, and how each one swims
#   bosses.yaml      the three bosses and their phases
#   patterns.yaml    every pattern of bullets, as a table
#   bullets.yaml     fires those patterns
#   damage.yaml      who hurts whom
#   gifts.yaml       coins and power-ups
#   progress.yaml    the score, and what is saved
#   sea.yaml, effects.yaml, hud.yaml, menus.yaml    how it all looks
title: Up for Air
include: [../eventsheets/sea.yaml, ../eventsheets/menus.yaml, ../eventsheets/progress.yaml]

objects:
  Logo: {image: ../sprites/logo.png, hotspot: center}
  Sub: {sprite: ../sprites/sub.yaml}

backdrops:
  - {at: [0, 0], image: ../sprites/trench-water.png, layer: Water, type: none}
  - {at: [0, 0], image: ../sprites/trench-far.png, layer: Far, type: none}
  - {at: [0, 0], image: ../sprites/trench-near.png, layer: Near, type: none}

instances:
  - {object: Logo, at: [108, -50]}
  - {object: Sub, at: [108, 380]}
  - {object: Line, at: [216, 672]}

events:
  - if: Start of frame
    then: |
      Reset the globals
      Play music "../sounds/calm.ogg"
      (Logo) Tween Y to 68 over 1 second using "back out"
      (Sub) Tween Y to 146 over 1.5 seconds using "quad out"
      (Line) Set text to If(Best > 0, "Best score " + Best, "The surface is 9000 metres up.")
      Set Menu Y to 0.68
      Menu page("Title")
      Set menu heading("Title", "")
      Menu button("Continue")
      Menu button("New game")
      Menu volume sliders()
      Show menu item("Continue", If(Reached = "" or Reached = "trench", 0, 1))
      Open menu("Title")

  - then: |
      (Sub) Set X to 108 + 14 * Sin(Tick)
      Emit 0.5 "Wake" at (0, 13) from ("Sub")

  - if: On signal "menu chosen"
    events:
      - {if: Menu choice = "New game", then: Go to("trench")}
      - {if: Menu choice = "Continue", then: Go to(Reached)}
