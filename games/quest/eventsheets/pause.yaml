# The pause menu.
include: options.yaml

touch: {Escape: Pause}

events:
  - if: Start of frame
    then: |
      Menu pause page("Paused")
      Menu back button("Resume")
      Menu button("Bag")
      Menu button("Options")
      Menu button("Save and quit")
  # A room remembers even a menu that was opened as Wick walked out.
  - if: Return to frame
    then: Close menu()
  # The bag and the volumes may have changed in another room.
  - if: On signal "menu opened" and Menu showing = "Paused"
    then: |
      Build the bag()
      Build the options()

  # The menu closes first, or the slot would load with it open. Restarting makes the rooms forget,
  # ready for another slot.
  - if: On signal "menu chosen" and Menu choice = "Save and quit"
    then: |
      Close menu()
      Save()
      Restart the application
