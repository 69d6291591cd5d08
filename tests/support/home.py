"""A person's agenda, and games to fill it with."""


def agenda(person):
    matters = person.call("GET", "/me/agenda")["matters"]
    return [(matter["kind"], matter["by"]) for matter in matters]


def slow_game(ada, ben, **settings):
    host = ada.create(pace="days")
    guest = ben.join(host.code)
    host.do("configure", free_opening=True, **settings)
    host.do("start")
    return [host, guest]
