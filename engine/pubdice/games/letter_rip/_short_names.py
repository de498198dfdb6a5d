"""First names that one person may go by, where neither is simply the start of the other."""

_FAMILIES = """
abraham abe bram, albert al bert bertie, alexander alex sandy sasha xander lex, alfred alf alfie
fred, andrew andy drew, anthony antony tony, antonio tony toni, archibald archie, arnold arnie,
arthur art artie, barack barry, benjamin ben benny benji, benedict ben benny, bernard bernie,
charles charlie chuck chas chaz carl karl carlos, christopher chris kit topher, daniel dan danny,
david dave davy davey, dennis denny, donald don donnie, douglas doug, dwight ike, isaac ike zak,
edward ed eddie ted teddy ned, edgar ed eddie, edmund ed eddie ned, eddard ned, edwin ed eddie buzz,
emmanuel manny manu, ernest ernie, eugene gene, francis frank frankie fran, franklin frank,
francisco paco pancho, frederick fred freddie fritz friedrich, gabriel gabe, gareth gaz gary,
geoffrey geoff jeff jeffrey, george georgie jorge, gerald gerry jerry, jerome jerry, gregory greg,
harold harry hal, henry harry hank hal henri heinrich, herbert herb bert, howard howie,
indiana indy, jacob jake, james jim jimmy jimi jamie, john jack johnny jon sean, jonathan jon
jonny, johann johannes hans john, joseph joe joey josef sepp, jose pepe, joshua josh,
kenneth ken kenny, laurence lawrence larry laurie, leonard leo len lenny, leo lev lionel,
louis lou louie lewis, martin marty, matthew matt matty, michael mike mick mickey mikey mikhail
micky, mohamed mohammed muhammad mo, nathaniel nathan nate nat, nicholas nicolas nick nicky nic,
oliver ollie, patrick pat paddy, peter pete pyotr, philip phil pip, rafael rafa, ralph rafe,
raymond ray, reginald reg reggie, richard rich rick ricky dick dickie richie, robert rob robbie bob
bobby bert, ronald ron ronnie, samuel sam sammy, sean shaun shawn, sebastian seb basti,
stephen steven steve stevie steph, sylvester sly, terence terry, theodore theo ted teddy,
thomas tom tommy, timothy tim timmy, vincent vince vinnie, vladimir volodymyr vlad, walter walt
wally, william will bill billy willy willie liam wills wilhelm, zachary zach zack,
abigail abby, alexandra alex sandra sasha, amanda mandy, angela angelina angie, anne ann annie anna
nancy, barbara babs barbie, catherine katherine kathryn katharine kate katie cate kathy cathy kitty
kat, christine christina chris chrissie tina, cynthia cindy, deborah debbie deb, diana di, dolores
lola, dorothy dot dottie dolly, eleanor ellie nell nora, elizabeth liz lizzie liza beth betty bess
betsy eliza libby lilibet, emily emmy, frances fanny fran, gabrielle gabby, helen nell, jacqueline
jackie, jennifer jen jenny, jessica jess jessie, joanne jo, josephine jo josie, judith judy judi,
margaret maggie meg peggy marge madge daisy, mary molly polly marie maria, melanie mel, natalie nat,
pamela pam, patricia pat patty trish, rebecca becky becca, samantha sam, sandra sandy, sarah sally,
susan sue susie, theresa teresa tess, victoria vicky tori, virginia ginny
"""

FAMILIES: dict[str, set[str]] = {}
"""For each name, the full names that it can stand for."""
for _family in _FAMILIES.split(","):
    for _name in _family.split():
        FAMILIES.setdefault(_name, set()).add(_family.split()[0])
