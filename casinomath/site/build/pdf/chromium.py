"""Finding the Chromium or Chrome on this machine."""

import os
import shutil

NO_BROWSER = "No Chromium or Chrome was found. Install one, or set CASINOMATH_BROWSER to its path."

# Chromium draws its unseen address bar afresh for every context, at a second or so each. This
# list replaces Playwright's, so it repeats what matters from that.
UNWANTED = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    *("AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "LensOverlay", "MediaRouter"),
    *("NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"),
    *("SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning", "Translate"),
)
HEADLESS_FLAGS = ("--disable-gpu", f"--disable-features={','.join(UNWANTED)}")


def find_browser() -> str | None:
    places = [
        os.environ.get("CASINOMATH_BROWSER", ""),
        *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        *(
            os.path.expandvars(rf"%{folder}%\Google\Chrome\Application\chrome.exe")
            for folder in ("ProgramFiles", "ProgramFiles(x86)", "LocalAppData")
        ),
    ]
    return next(filter(None, map(shutil.which, places)), None)
