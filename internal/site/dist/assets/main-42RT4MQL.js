//# allFunctionsCalledOnLoad
import"./chunk-4MHUXEZ4.js";
