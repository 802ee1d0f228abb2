### Files, sounds and the network.
