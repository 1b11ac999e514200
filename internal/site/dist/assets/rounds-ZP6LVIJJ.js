//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-3II7PHTV.js";import"./chunk-F4LYB6FH.js";import"./chunk-HE2N6PZX.js";export{a as entryOfRound,b as fileRounds};
