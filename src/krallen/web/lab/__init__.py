"""The Lab screen: simulated fights, tuning and exact odds."""
