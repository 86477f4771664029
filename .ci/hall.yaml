# Counts its visits in the save, and ten more if it is left properly.
title: Hall
size: [600, 400]
background: "#400000"
globals: {Visits: 0}
saved: [Visits]
events:
  - if: Start of frame
    then: Add 1 to Visits
  - if: Upon pressing "Enter"
    then: End the application
  - if: End of frame
    then: Add 10 to Visits
