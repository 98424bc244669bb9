"""Games, their exact odds, simulation and play. Knows no screen."""
