//# allFunctionsCalledOnLoad
import{a,b}from"./chunk-VR4YDU5U.js";import"./chunk-NC5ZTHFV.js";import"./chunk-4MHUXEZ4.js";export{a as entryOfRound,b as fileRounds};
