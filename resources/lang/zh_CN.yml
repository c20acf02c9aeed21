outage:
  unavailable: "Dungeons are unavailable. An admin will find the reason in the server log."
