/** What a jet's .dat file says of its flight, by the file's own keys. SI, with angles in radians. */
export type JetData = Record<keyof typeof JET_DEFAULTS, number>;

/** As the game has them before it reads the file. */
export const JET_DEFAULTS = {
  THRAFTBN: 0,
  THRMILIT: 0,
  WEIGHCLN: 0,
  WEIGFUEL: 0,
  WINGAREA: 0,
  CRITAOAP: 0,
  CRITSPED: 0,
  MAXSPEED: 0,
  CLVARGEO: 0,
  CDVARGEO: 0,
  CLBYFLAP: 0,
  CDBYFLAP: 0,
  CDBYGEAR: 0,
  MXIPTAOA: 0,
  CPITMANE: 0,
  CPITSTAB: 0,
  REFVCRUS: 0,
  REFACRUS: 0,
  REFTCRUS: 1,
  REFVLAND: 0,
  REFAOALD: 0,
  REFTHRLD: 0,
};
