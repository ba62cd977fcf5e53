// Irish, model-translated. The card terms are listed in core/ga.ts.

export default {
  "hint.only_move": "Níl aon bheart eile agat.",
  "hint.allowed": "Ceadaíonn na rialacha an beart seo.",
  "hint.lead_winner": "Níl cárta níos fearr den dath seo fágtha ag aon duine eile.",
  "hint.cheapest_winner": "Seo an cárta is saoire agat ar cheart dó an cleas a thógáil.",
  "hint.cannot_win": "Ní féidir leat an cleas seo a thógáil, mar sin caith uait an cárta is measa.",
  "hint.partner_winning": "Tá do thaobh chun cinn sa chleas seo, mar sin coinnigh na cártaí maithe.",
  "hint.draw_trumps": "Tosaigh leis an mámh is fearr agat chun na máite a tharraingt ón taobh eile.",
  "hint.lead_safe": "Níor cheart go mbeadh aon duine i d’aghaidh in ann an cárta seo a bhualadh.",
  "hint.return_suit": "Chuir do pháirtí an dath seo chun tosaigh, mar sin imir ar ais é.",
  "hint.keep_card": "Coinnigh {card} go fóill, agus imir cárta nach bhfuil uait.",
  "hint.rob_worst": "Is mámh é {card}: tabhair an cárta is measa agat air.",
  "hint.lead_plain": "Tosaigh leis an gcárta is fearr agat nach mámh é, agus coinnigh na máite go fóill.",
  "hint.take_the_lead":
    "Seo an cárta is saoire agat a chuireann chun cinn thú, cé go bhféadfadh cárta eile é a bhualadh.",
  "hint.save_top_trump": "Coinnigh do mhámh mór do chleas eile.",
  "hint.stop_opponent": "Tá {score} ag duine atá i d’aghaidh, cleas amháin ón mbua: imir go hard.",
  "hint.go_out": "Cleas amháin eile agus tá an cluiche agat: imir go hard.",
  "hint.lead_low": "Níl cárta cinnte agat, mar sin tosaigh le ceann nach bhfuil uait.",
  "hint.feed_partner": "Ba cheart do do thaobh an cleas seo a thógáil: cuir pointí ann.",
  "hint.keep_points": "D’fhéadfadh cárta eile do cheannsa a bhualadh, mar sin ná cuir mórán i mbaol.",
  "hint.unless_trumped": "Tar éis an chárta seo, ní féidir ach le mámh an cleas a bhaint de do thaobh.",
  "hint.reveal_to_win": "Ní féidir leat an dath a leanúint, agus d’fhéadfadh mámh an cleas seo a thógáil.",
  "hint.reveal_and_see":
    "Ní féidir leat an dath a leanúint. Iarr an mámh: má tharlaíonn go bhfuil ceann agat, d’fhéadfadh sé an cleas a thógáil.",
  "hint.keep_hidden": "Ní fiú mámh an cleas seo: caith cárta nach bhfuil uait.",
  "hint.keep_secret": "Caith cárta uait, agus beidh an mámh ina rún agat go fóill.",
  "hint.call_pair": "Ní féidir leis an bpéire ach an sprioc a bhogadh ar mhaithe leat.",
  "hint.idle_pair":
    "Ní athródh an péire na pointí atá ag teastáil, agus níl cead agat ach an cárta seo a imirt.",
  "hint.worth_a_bid": "Agus {suit} ina mhámh, is fiú thart ar {worth} do lámh.",
  "hint.not_worth_a_bid": "Is fiú thart ar {worth} do lámh, agus bheadh ort {min} a thairiscint.",
  "hint.open_low": "Caithfidh tú tosú, mar sin tairg a laghad agus is féidir.",
  "hint.partner_has_bid": "Is ag do pháirtí atá an tairiscint, agus ní gá dul níos airde.",
  "hint.ask_redeal": "Níl pointe agat, mar sin iarr cártaí nua.",
  "hint.best_suit": "{suit} an dath is láidre agat: déan mámh de.",
  "hint.side_jack":
    "Déan mámh de {suit}: is féidir le do chuileata de dhath eile cleas a thógáil mar atá sé.",
  "hint.raise_stakes": "Tá do lámh láidir go leor chun an geall a ardú.",
  "hint.worth_a_double": "Thairg siad {bid} de na {total} pointe, agus tá {points} i do lámh féin.",
  "hint.keep_stakes": "Níl do lámh láidir go leor chun an geall a ardú.",
  "hint.try_seventh": "Níl aon dath agat thar a chéile, mar sin lig don seachtú cárta roghnú.",
  "hint.show_jack": "Abair an uimhir ar dtús, lena léiriú go bhfuil cuileata {suit} agat.",
  "hint.show_no_jack": "Abair an dath ar dtús, chun {suit} gan an cuileata a léiriú.",
  "hint.show_support":
    "Thairg do thaobh {suit}. Cuir a haon leis ar gach ceann de na chéad chártaí eile atá agat.",
  "hint.show_void": "Inis do do thaobh nach bhfuil {suit} agat.",
  "hint.strong_all_round": "Tá cuileataí agat sna dathanna éagsúla, mar sin imir gan mámh.",
  "hint.bid_looks_high": "De réir do chártaí agus na dtairiscintí, beidh siad i bhfad faoi {bid}.",
  "hint.let_it_stand": "Ní fiú an baol aon tairiscint atá fágtha.",
  "hint.best_chance": "Is fearr do chártaí agus {suit} ina mhámh.",
  "hint.discard_weakest":
    "Coinnigh do mháite agus do ríthe, agus athraigh an chuid eile, an ceann is laige ar dtús.",
  "hint.keep_best_five": "Ní féidir ach cúig cinn a choinneáil, mar sin caith uait na cinn is laige.",
  "hint.keep_the_rest": "Níl agat ach máite agus ríthe, mar sin coinnigh iad go léir.",
  "hint.play_safe": "Is é pas an rogha shábháilte: is mó an baol má théann tú níos airde.",
  "advice.because": "{move}. {reason}",
  "advice.ask_table": "Cuir ceist ar an mbord",
  "advice.discard": "Caith uait {card}",
  "review.discards": "caite",
  "lesson.discard": "Caith uait {cards}",
  "review.title": "Babhta {deal}, lámha ar oscailt",
  "review.deal": "Cluiche {match}, babhta {deal}",
  "review.choose": "Babhta eile",
  "review.opening": "Na lámha roimh an gcéad chárta",
  "review.step": "Beart",
  "review.back": "An beart roimhe",
  "review.forward": "An chéad bheart eile",
  "review.hidden": "béal faoi",
  "review.discard": "caite chun goid",
  "review.expert": "Deir an máistir: {move}.",
  "review.as_hinted": "Molann an leid an beart seo freisin.",
  "review.agrees": "Ní fheiceann an máistir aon rud atá níos fearr go soiléir.",
  "review.thinking": "Tá an máistir ag smaoineamh…",
  "review.differences": {
    one: "Ní aontaíonn an máistir: {count} bheart",
    two: "Ní aontaíonn an máistir: {count} bheart",
    few: "Ní aontaíonn an máistir: {count} bheart",
    many: "Ní aontaíonn an máistir: {count} mbeart",
    other: "Ní aontaíonn an máistir: {count} beart",
  },
  "review.no_differences": "Ní fheiceann an máistir aon bhotún soiléir",
  "review.match_title": "Cluiche {match}: na cinntí ba chostasaí",
  "review.made": "Babhta {deal} · {move}",
  "review.cost": "Seans buaite: thart ar {percent}% níos ísle",
  "review.costliest": "Na cinntí ba chostasaí sa chluiche",
  "review.every_move": "Téigh trí gach beart",
  "review.about":
    "Ní fheiceann an máistir ach a raibh le feiceáil ag gach imreoir. Is róbat é, agus bíonn dul amú air uaireanta.",
  "reason.card": "{card}",
  "reason.made":
    "I {deals} babhta samhlaithe, baineadh an tairiscint amach {high}% den am tar éis {better}, agus {low}% tar éis {played}.",
  "reason.stopped":
    "I {deals} babhta samhlaithe, stopadh an tairiscint {high}% den am tar éis {better}, agus {low}% tar éis {played}.",
  "reason.haul":
    "I {deals} babhta samhlaithe, fuair {names} {high} pointe ar an meán ó na cleasa tar éis {better}, agus {low} tar éis {played}.",
  "reason.chance":
    "I {deals} babhta samhlaithe, bhí an seans an cluiche a bhuachan thart ar {high}% tar éis {better}, agus {low}% tar éis {played}.",
  "reason.close":
    "B’fhearr leis {better} ar dtús, ach níor léirigh {deals} babhta samhlaithe eile buntáiste soiléir ar {played}.",
  "position.send": "Seol chuig comhrá",
  "position.to_table": "Chuig an mbord",
  "position.owner_only": "Sa chlub, ní scríobhann an fón seo ach mar {name}.",
  "position.to_club": "Chuig an gclub",
  "position.sent.table": "Seolta chuig comhrá an bhoird.",
  "position.sent.club": "Seolta chuig comhrá an chlub.",
  "position.show": "Taispeáin ar an teilifís",
  "position.pause_and_show": "Cuir ar sos, agus ar an teilifís",
  "position.open": "Féach siar ón mbeart seo",
  "position.gone": "Níl an babhta sin á choinneáil a thuilleadh.",
  "position.chose": "Rogha {name}: {move}",
  "position.bid": "Thairg {name} {bid}",
  "position.trump": "Mámh",
  "practice.begin": "Imir as seo",
  "practice.again": "Triail arís",
  "practice.back": "Ar ais chuig an tsúil siar",
  "solo.results": "Féach conas a d’éirigh le cách",
  "lesson.coach": "Múinteoir",
  "lesson.learner": "Foghlaimeoir",
  "lesson.next": "Ar aghaidh",
  "lesson.try": "Tá sé sin ceadaithe, ach téann an ceacht seo bealach eile. {move}.",
  "lesson.play": "Imir cluiche ceart in aghaidh róbat",
  "lesson.name": "D’ainm, más mian leat",
  "lesson.again": "Tosaigh arís",
  "lesson.25.aim":
    "Imríonn gach duine cárta, agus tógann an ceann is fearr an cleas: sin 5. Buann an chéad duine go 25. Tá 20 ag Hare, mar sin ná lig cleas léi!",
  "lesson.25.trump":
    "Iompaíodh an J♣, mar sin is é triuf an mámh. Is fearr mámh ar bith ná aon chárta de dhath eile.",
  "lesson.25.rob":
    "Tá aon an mháimh agat, agus cead goid: cárta a mhalartú ar an mámh cinn. Brúigh Goid, ansin brúigh an 3♥, agus deimhnigh.",
  "lesson.25.red":
    "Lean an dath, nó imir mámh. Ard a bhuann i hart agus i muileata, mar sin is féidir leat an t-8♦ ag Hare a bhualadh gan mámh a chaitheamh.",
  "lesson.25.black":
    "Bhuaigh tú, mar sin tosaíonn tú. I dtriuf agus i spéireata, is iad na huimhreacha ísle a bhuann. Cé acu spéireata is fearr agat? Imir é.",
  "lesson.25.lead_trump":
    "Nuair a thosaítear le mámh, caithfidh gach duine ceann a imirt más féidir. Triail A♣.",
  "lesson.25.top_trumps":
    "Buailte ag hart! Is mámh i gcónaí é A♥. Na trí mhámh mhóra: 5 an mháimh (an cíoná), cuileata an mháimh agus A♥.",
  "lesson.25.renege":
    "Is féidir mámh mór a choinneáil nuair a thosaítear le ceann níos ísle. Sin ceilt. Ní féidir le Hare an cleas seo a thógáil: coinnigh do chuileata.",
  "lesson.25.stop": "Bheadh an cluiche ag Hare leis an rí sin. Imir do chuileata anois!",
  "lesson.25.done":
    "Stop tú í, agus tá Cúig is Fiche agat. I gcluiche ceart, brúigh Leid má bhíonn amhras ort.",
  "lesson.110.aim":
    "Seo Cúig is Fiche le tairiscintí. Is fiú 5 gach cleas, agus 5 eile an mámh is fearr. Sin 30 i mbabhta.",
  "lesson.110.bid":
    "Ainmníonn an tairgeoir is airde an mámh. Le spéireata bheadh an dá chárta is fearr agat, an 5 agus an cuileata. Tairg 20.",
  "lesson.110.trump": "Is leatsa an tairiscint. Déan mámh de ♠.",
  "lesson.110.kitty":
    "Faigheann an tairgeoir an citi freisin: cúig chárta eile. Thug sé 2♠ duit, agus fear na gcrúb, ar mámh i gcónaí é.",
  "lesson.110.draw":
    "Coinnigh do cheithre mhámh. Brúigh gach ceann de na sé cinn eile uair amháin, ansin tarraing ceann.",
  "lesson.110.small_trump":
    "Tosaíonn an té i ndiaidh an tairgeora. Is leor do mhámh is lú chun an rí sin a bhualadh.",
  "lesson.110.five":
    "Tosaigh le 5♠. Níl mámh níos fearr ann, mar sin gheobhaidh tú 5 as an gcleas agus 5 eile as an mámh is fearr.",
  "lesson.110.joker":
    "Tosaigh anois le fear na gcrúb. Tagann sé i ndiaidh an 5 agus an chuileata, agus buann sé ar A♥ féin.",
  "lesson.110.made":
    "Sin do 20 déanta. Is fiú pointí gach cleas eile freisin, mar sin lean ort leis an gcuileata.",
  "lesson.110.done":
    "Faigheann tú an 30 ar fad. Chaillfeá 20 dá dteipfeadh ort. Buann an chéad duine go 110. I gcluiche ceart, brúigh Leid má bhíonn amhras ort.",
  "lesson.56.aim":
    "Seo Ocht is Fiche le dhá cheann de gach cárta, mar sin tá 56 pointe ann. Ainmnítear an mámh sa tairiscint. Is í Myna do pháirtí.",
  "lesson.56.number_first":
    "Comhartha is ea an chaoi a ndeirtear tairiscint. Chuir Myna an uimhir ar dtús: tá J♥ aici.",
  "lesson.56.suit_first":
    "Chuir Gaur an dath ar dtús: go leor ♠, ach gan cuileata. Brúigh aon tairiscint chun a brí a fháil.",
  "lesson.56.plus":
    "Tá an chéad dá ♥ eile agat: an cuileata eile agus naoi. Inis do Myna. Brúigh Tairg, ansin +1♥, ansin +2♥.",
  "lesson.56.twin":
    "Tá 31 ag teastáil uaibh. As dhá chárta mar a chéile buann an chéad cheann, mar sin coinnigh do chuileata. Tabhair an deich do Myna.",
  "lesson.56.feed": "Ní bhuann aon ♣ ar a cuileata, mar sin tabhair di do naoi, ar fiú 2 é.",
  "lesson.56.first": "Imir do J♠. Fiú má leanann an ceann eile, is é do cheannsa ba thúisce.",
  "lesson.56.either": "Tá an dá 10♣ agat. Tosaigh le ceachtar acu: b’fhéidir go mbeidh mámh ag Myna air.",
  "lesson.56.trump": "Níl ♦ agat, agus tá an mámh ar eolas ón tús. Tóg an cleas le do 9♥.",
  "lesson.56.made": "Sin 33 pointe, agus 31 a bhí uaibh. Is féidir an chuid eile a scipeáil.",
  "lesson.56.done":
    "Buann sibh ceann dá 12 bhord, agus chaillfeadh sibh dhá cheann dá dteipfeadh oraibh. Tóg iad go léir chun buachan. I gcluiche ceart, brúigh Leid má bhíonn amhras ort.",
  "lesson.28.aim":
    "Is í Myna do pháirtí. Imríonn gach duine cárta, agus tógann an ceann is fearr an cleas, agus na pointí atá ann.",
  "lesson.28.order":
    "Ón gceann is fearr síos:\nJ 9 A 10 K Q 8 7\nIs fiú 3 phointe an cuileata, 2 an naoi, 1 an t-aon nó an deich. Sin 28 ar fad.",
  "lesson.28.bid":
    "Geallann tairiscint cé mhéad pointe a thógfaidh do thaobh, agus is ag an té is airde rogha an mháimh. Cártaí maithe iad seo: tairg 16.",
  "lesson.28.hide":
    "Is leat an tairiscint. Leag cárta béal faoi, agus is é a dhath an mámh rúnda. Hart is fearr agat: brúigh an 7♥, agus deimhnigh.",
  "lesson.28.raise":
    "Ceithre chárta eile. Tá cead ag do thaobh ardú go dtí 24 nó níos mó anois. Is mór an méid é sin: abair pas.",
  "lesson.28.jack":
    "Níl cead agat tosú le hart fad atá sé ina rún agat. Tosaigh leis an gcárta is fearr de dhath eile.",
  "lesson.28.nine": "Ceithre phointe. Tá an cuileata imithe: cén spéireata is fearr anois? Imir é.",
  "lesson.28.low":
    "Tá an cuileata agus an naoi muileata amuigh fós. Tosaigh leis an 7♦, nach gcuireann aon phointe i mbaol.",
  "lesson.28.feed":
    "Caithfidh tú an dath a leanúint. Tá do pháirtí chun cinn, mar sin tabhair di an muileata ar fiú pointe é.",
  "lesson.28.reveal":
    "Níl triuf agat, mar sin tá cead agat an mámh a iarraidh. Níl aon chumhacht aige go n-iarrtar é. Nocht é!",
  "lesson.28.trump":
    "An té a iarrann an mámh, caithfidh sé ceann a imirt más féidir. Buaileann fiú do cheann is lú an cuileata sin.",
  "lesson.28.made": "Sin 17 pointe, agus 16 a bhí uait. Is féidir leat léim go deireadh.",
  "lesson.28.done":
    "Faigheann tú 1 ar an tairiscint sin, agus chaillfeá 2 dá dteipfeadh ort. Tá Ocht is Fiche agat! I gcluiche ceart, brúigh Leid má bhíonn amhras ort.",
};
