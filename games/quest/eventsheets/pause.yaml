# The pause menu.
include: options.yaml

touch: {Escape: Pause}

functions:
  Allow pausing:
    events:
      - then: Set Menu pause keys to ["Escape", "Enter", "P"]

  # For as long as a fade would hide the menu.
  Forbid pausing:
    events:
      - then: Set Menu pause keys to []

events:
  - if: Start of frame
    then: |
      Menu pause page("Paused")
      Menu back button("Resume")
      Menu button("Bag")
      Menu button("Options")
      Menu button("Save and quit")
  # The bag and the volumes may have changed in another room.
  - if: On signal "menu opened" and Menu showing = "Paused"
    then: |
      Build the bag()
      Build the options()
      # Eating a tart is a talk, which would cut short the one that is open.
      Enable menu item("Bag", 1 - Dialogue open)

  # The menu closes first, or the slot would load with it open. Restarting makes the rooms forget,
  # ready for another slot.
  - if: On signal "menu chosen" and Menu choice = "Save and quit"
    then: |
      Close menu()
      Save()
      Restart the application
