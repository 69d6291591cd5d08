"""What a device is called in its person's list."""

# The first that matches counts, since browsers name the ones that they descend from too.
_SYSTEMS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "Chromebook", "Windows": "Windows"}
_SYSTEMS |= {"Macintosh": "Mac", "Linux": "Linux"}
_BROWSERS = {"Edg": "Edge", "OPR/": "Opera", "SamsungBrowser": "Samsung Internet", "Firefox": "Firefox"}
_BROWSERS |= {"FxiOS": "Firefox", "CriOS": "Chrome", "Chrome": "Chrome", "Safari": "Safari"}


def label_for(user_agent: str) -> str:
    """Enough to tell one's own devices apart, in any language."""
    found = (
        next((name for mark, name in names.items() if mark in user_agent), None) for names in (_SYSTEMS, _BROWSERS)
    )
    return " · ".join(filter(None, found))
