/** A run that looks machine-made, as a session id does: a UUID, or 16 mixed letters and digits. */
export const TOKEN =
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b|(?<![a-z\d])(?=[a-z]*\d)[a-z\d]{16,}/gi;

/** A date in a URL: `2027-03`, `2027/3`, `20270301`, or a parameter named for one. */
export const DATE =
  /(?<!\d)(?:[12]\d{3})(?:[-/_.](?:0?[1-9]|1[0-2])|(?:0[1-9]|1[0-2])[0-3]\d)(?!\d)|[?&](?:year|month|week|day|date)=|[?&]y=[12]\d{3}(?!\d)/i;

/** A parameter that is commonly a session id. The groups are all up to its value, and the value. */
export const SESSION_PARAMETER =
  /([?&;](?:[a-z_.]*sess(?:ion)?_?(?:id)?|sid|cfid|cftoken)=)([^&;?]+)/gi;
