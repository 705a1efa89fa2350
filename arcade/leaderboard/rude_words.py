"""The words of the name filter, English and then Turkish, without accents. A language model wrote these lists."""

# These are rude inside any name, unless they lie within one of `ORDINARY`.
RUDE_ANYWHERE = """
    arsehole arsewipe asshat asshole asswipe ballsack bastard beastiality bellend bestiality biatch bitch blowjob
    bollock boobie bukkake bullshit bunghole butthole buttplug chingchong circlejerk clitoris cock creampie cumming
    cumshot cunnilingus cunt daterape deepthroat dick dildo douche dumbass ejaculat faggot fck fellatio fisting
    footjob foreskin fucc fuck fuk fuq gangbang genital goatse handjob hentai hitler incest jackass jackoff jailbait
    jerkoff jigaboo jizz killyourself knobhead kukluxklan masturbat molest neonazi nigga nigger nutsack nympho
    orgasm paedo pedophil penis phuck piss porn pussies pussy raghead rapist retard rimjob schlong scrotum shemale
    shit siegheil skank slut sodomi strapon swastika testicle threesome titties titty towelhead tranny twat vagina
    vibrator wank wetback whitepower whore

    ambiti amcig amcik amck amcuk aminak aminoglu ananinam ananisik anasini avradini boktan daltasak dalyarak
    dalyarrak dangalak dassak domalt fahise gavat gerizekali gotelek gotlalesi gotlek gotoglan gotos gotune gotunu
    gotveren hassik ibne itoglu kahpe kaltak kancik kerhane kevase kodumun madafaka orosbu orospu orostopol orrospu
    oruspu otuzbir pezeven pickurusu sakso serefsiz sikeceg sikerim sikerler sikeyim sikici sikik sikim sikis
    sikiver sikiyim sikmek siktig siktim siktir sktir sokarim sokayim surtuk tasak vajina yarag yarak yarrag yarrak
    yarram yavsak
"""

# These are part of many ordinary names, so they are rude only as a word, or joined to `FILLERS` alone.
RUDE_ALONE = """
    anal anus arse ass bdsm beaner boner boob butt chink clit coon crap cum darkie dyke fag fart gook homo hooker
    horny idiot jap kike kkk kys milf minge moron nazi negro nig nipple nude omfg orgy paki pedo poof poop prick
    pube queef rape raper semen sex sexy shag sperm spic spunk stfu tard tit tosser turd vulva wog wtf xxx

    amini amk amq ananin aptal aq bok boku bombok dasak ebenin godos got gote gotlu gotten gotu gotun ipne kasar
    kavat kic oc osbir osuruk pezo pic pipi pust salak seks seksi sicarim sik siken siker siki sikti yosma
"""

FILLERS = """
    bad ben benim big boy buyuk dumb eat eater face fat girl god hard head herif hole hot huge im king kiss kafa
    koca lan lar ler lick licker lol lord love lover man master me mr mrs my pro queen sen senin sin smelly suck
    sucker sun super the tiny ur wipe x xd ya you your
"""

# These names and words merely contain the letters of a rude one.
ORDINARY = """
    adcock akshit alcock analise ashita asik atwater babcock baldick bayarak benedick besik cockatoo cockburn
    cockerel cockpit cockrell cocktail cummings dickens dickerson dickey dickie dickinson dickson eksik fukuda fukui
    fukumoto fukuoka fukushima fukuyama fuqua gibney glasscock hancock harshit hitchcock ikshita ishita isik kasik
    kesik kinoshita klasik kshitij laycock leacock maddick mashita matsushita morishita peacock penistone pocock
    rakshit rashit reddick riddick roddick sakson saltwater scunthorpe shitake shuttlecock silcock swank sweetwater
    therapist ufuk wankel wilcock woodcock yamashita yasemen yoshita
"""
