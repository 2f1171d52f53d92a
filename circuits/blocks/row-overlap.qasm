OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1 {
  ry(0.42053433528396517) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.42053433528396517) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-0.5535743588970452) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.5535743588970452) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.5535743588970452) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.5535743588970452) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
}
gate amplitudes _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry _gate_q_0, _gate_q_2;
  multiplexed_ry_2 _gate_q_0, _gate_q_2, _gate_q_1;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(0.36435964440743973) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(0.23595268569703612) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.04993525094598958) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(0.078471707764414) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.078471707764414) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(0.04993525094598958) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.23595268569703612) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.36435964440743973) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  ry(0.5391687155864978) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(-0.04602469310366719) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  ry(0.44789733516632774) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(0.7628809937212008) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  ry(0.26513273362015777) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(-0.46427545432920475) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  ry(-0.9581974825991997) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(0.04142045548545489) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  ry(-0.04142045548545489) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(0.9581974825991997) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  ry(0.46427545432920475) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(-0.26513273362015777) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  ry(-0.7628809937212008) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(-0.44789733516632774) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  ry(0.04602469310366719) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  ry(-0.5391687155864978) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
}
gate row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_4;
  multiplexed_ry_4 _gate_q_0, _gate_q_4, _gate_q_1, _gate_q_2, _gate_q_3;
}
gate multiplexed_ry_5 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-0.31710188259798916) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.31710188259798916) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.31710188259798916) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.31710188259798916) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
}
gate multiplexed_ry_6 _gate_q_0, _gate_q_1 {
  ry(-0.6602381377708981) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.6602381377708981) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry_5 _gate_q_0, _gate_q_2, _gate_q_1;
  multiplexed_ry_6 _gate_q_0, _gate_q_2;
}
gate data_encoding _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
  amplitudes_dg _gate_q_0, _gate_q_1, _gate_q_2;
}
gate zero_flip _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  x _gate_q_0;
  x _gate_q_1;
  h _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_1;
  t _gate_q_2;
  h _gate_q_2;
  cx _gate_q_0, _gate_q_1;
  t _gate_q_0;
  tdg _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
  x _gate_q_1;
}
gate multiplexed_ry_7 _gate_q_0 {
  ry(1.3204762755417963) _gate_q_0;
}
gate multiplexed_ry_8 _gate_q_0, _gate_q_1 {
  ry(0.6342037651959783) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.6342037651959783) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes_2 _gate_q_0, _gate_q_1 {
  multiplexed_ry_7 _gate_q_1;
  multiplexed_ry_8 _gate_q_1, _gate_q_0;
}
gate multiplexed_ry_9 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(-1.0783374311729956) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.09204938620733438) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.8957946703326555) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-1.5257619874424015) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.5302654672403155) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.9285509086584095) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(1.9163949651983994) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.08284091097090979) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
}
gate multiplexed_ry_10 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-0.7287192888148795) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.47190537139407224) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.09987050189197916) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.156943415528828) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry_9 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2;
  multiplexed_ry_10 _gate_q_0, _gate_q_1, _gate_q_3;
}
gate data_encoding_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  amplitudes_2 _gate_q_0, _gate_q_1;
  row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
gate ridge_step_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  zero_flip _gate_q_1, _gate_q_2, _gate_q_0, _gate_q_5;
  data_encoding_dg _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
  zero_flip _gate_q_3, _gate_q_4, _gate_q_0, _gate_q_5;
}
gate multiplexed_ry_11 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.7287192888148795) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.47190537139407224) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.09987050189197916) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.156943415528828) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_12 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(1.0783374311729956) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.09204938620733438) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(0.8957946703326555) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(1.5257619874424015) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(0.5302654672403155) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.9285509086584095) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-1.9163949651983994) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.08284091097090979) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
}
gate row_loader_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry_11 _gate_q_0, _gate_q_1, _gate_q_3;
  multiplexed_ry_12 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_13 _gate_q_0, _gate_q_1 {
  ry(-0.6342037651959783) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.6342037651959783) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_14 _gate_q_0 {
  ry(-1.3204762755417963) _gate_q_0;
}
gate amplitudes_dg_2 _gate_q_0, _gate_q_1 {
  multiplexed_ry_13 _gate_q_1, _gate_q_0;
  multiplexed_ry_14 _gate_q_1;
}
gate data_encoding_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  row_loader_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
  amplitudes_dg_2 _gate_q_0, _gate_q_1;
}
gate ridge_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  zero_flip _gate_q_3, _gate_q_4, _gate_q_0, _gate_q_5;
  data_encoding_2 _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
  zero_flip _gate_q_1, _gate_q_2, _gate_q_0, _gate_q_5;
}
gate ridge _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6 {
  h _gate_q_1;
  data_encoding _gate_q_0, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
  zero_flip _gate_q_2, _gate_q_3, _gate_q_1, _gate_q_6;
  crz(-3.833128052843562) _gate_q_0, _gate_q_1;
  ridge_step_dg _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6;
  crz(-1.6559386152410074) _gate_q_0, _gate_q_1;
  ridge_step _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6;
  crz(-1.6559386152410074) _gate_q_0, _gate_q_1;
  ridge_step_dg _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6;
  crz(-3.833128052843562) _gate_q_0, _gate_q_1;
  ridge_step _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6;
  crz(-2.538057743115157) _gate_q_0, _gate_q_1;
  zero_flip _gate_q_2, _gate_q_3, _gate_q_1, _gate_q_6;
  h _gate_q_1;
}
gate zero_flip_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  h _gate_q_4;
  cx _gate_q_3, _gate_q_2;
  x _gate_q_3;
  x _gate_q_3;
  cx _gate_q_3, _gate_q_2;
  h _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  h _gate_q_3;
  cx _gate_q_3, _gate_q_2;
  x _gate_q_3;
  x _gate_q_3;
  h _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  h _gate_q_3;
  cx _gate_q_3, _gate_q_2;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
  cx _gate_q_2, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  p(-0.39269908169872414) _gate_q_2;
  p(-0.39269908169872414) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  p(0.39269908169872414) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  cx _gate_q_1, _gate_q_4;
  p(0.19634954084936207) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(-0.19634954084936207) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(0.19634954084936207) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(-0.19634954084936207) _gate_q_4;
  p(-0.19634954084936207) _gate_q_1;
  p(-0.19634954084936207) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  p(0.19634954084936207) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  cx _gate_q_3, _gate_q_2;
  x _gate_q_3;
  x _gate_q_3;
  cx _gate_q_3, _gate_q_2;
  h _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  h _gate_q_3;
  cx _gate_q_3, _gate_q_2;
  x _gate_q_3;
  x _gate_q_3;
  h _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  t _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  tdg _gate_q_3;
  h _gate_q_3;
  cx _gate_q_3, _gate_q_2;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  cx _gate_q_2, _gate_q_4;
  p(-0.39269908169872414) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(0.39269908169872414) _gate_q_4;
  p(0.39269908169872414) _gate_q_2;
  p(0.39269908169872414) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  p(-0.39269908169872414) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  cx _gate_q_1, _gate_q_4;
  p(-0.19634954084936207) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(0.19634954084936207) _gate_q_4;
  cx _gate_q_1, _gate_q_4;
  p(-0.19634954084936207) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(0.19634954084936207) _gate_q_4;
  p(0.19634954084936207) _gate_q_1;
  p(0.19634954084936207) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  p(-0.19634954084936207) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  cx _gate_q_0, _gate_q_4;
  p(-0.19634954084936207) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(0.19634954084936207) _gate_q_4;
  cx _gate_q_0, _gate_q_4;
  p(-0.19634954084936207) _gate_q_4;
  cx _gate_q_3, _gate_q_4;
  p(0.19634954084936207) _gate_q_4;
  p(0.19634954084936207) _gate_q_0;
  p(0.19634954084936207) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  p(-0.19634954084936207) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  h _gate_q_4;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
}
gate intercept _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_15 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(-0.770337045730684) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(0.3278036377863789) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.3278036377863789) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(0.770337045730684) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.770337045730684) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(0.3278036377863789) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.3278036377863789) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(0.770337045730684) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
}
gate multiplexed_ry_16 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-0.5007037993787078) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.5007037993787078) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.5007037993787078) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.5007037993787078) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate amplitudes_dg_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry_15 _gate_q_0, _gate_q_1, _gate_q_3, _gate_q_2;
  multiplexed_ry_16 _gate_q_0, _gate_q_1, _gate_q_3;
}
gate query_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  amplitudes_dg_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
  cry(-3.141592653589793) _gate_q_0, _gate_q_1;
}
gate zero_flip_3 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8 {
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  x _gate_q_4;
  x _gate_q_5;
  x _gate_q_6;
  h _gate_q_8;
  t _gate_q_8;
  cx _gate_q_1, _gate_q_8;
  tdg _gate_q_8;
  cx _gate_q_0, _gate_q_8;
  t _gate_q_8;
  cx _gate_q_1, _gate_q_8;
  tdg _gate_q_8;
  h _gate_q_8;
  h _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  cx _gate_q_2, _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  h _gate_q_1;
  x _gate_q_1;
  h _gate_q_3;
  t _gate_q_3;
  cx _gate_q_5, _gate_q_3;
  tdg _gate_q_3;
  cx _gate_q_4, _gate_q_3;
  t _gate_q_3;
  cx _gate_q_5, _gate_q_3;
  tdg _gate_q_3;
  h _gate_q_3;
  x _gate_q_3;
  h _gate_q_2;
  t _gate_q_2;
  cx _gate_q_3, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_6, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_3, _gate_q_2;
  tdg _gate_q_2;
  h _gate_q_2;
  x _gate_q_2;
  h _gate_q_0;
  t _gate_q_0;
  cx _gate_q_1, _gate_q_0;
  tdg _gate_q_0;
  cx _gate_q_2, _gate_q_0;
  t _gate_q_0;
  cx _gate_q_1, _gate_q_0;
  tdg _gate_q_0;
  h _gate_q_0;
  x _gate_q_0;
  h _gate_q_7;
  cx _gate_q_0, _gate_q_7;
  tdg _gate_q_7;
  cx _gate_q_8, _gate_q_7;
  t _gate_q_7;
  cx _gate_q_0, _gate_q_7;
  tdg _gate_q_7;
  cx _gate_q_8, _gate_q_7;
  t _gate_q_0;
  t _gate_q_7;
  h _gate_q_7;
  cx _gate_q_8, _gate_q_0;
  t _gate_q_8;
  tdg _gate_q_0;
  cx _gate_q_8, _gate_q_0;
  x _gate_q_0;
  h _gate_q_0;
  t _gate_q_0;
  cx _gate_q_1, _gate_q_0;
  tdg _gate_q_0;
  cx _gate_q_2, _gate_q_0;
  t _gate_q_0;
  cx _gate_q_1, _gate_q_0;
  tdg _gate_q_0;
  h _gate_q_0;
  x _gate_q_2;
  h _gate_q_2;
  t _gate_q_2;
  cx _gate_q_3, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_6, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_3, _gate_q_2;
  tdg _gate_q_2;
  h _gate_q_2;
  x _gate_q_3;
  h _gate_q_3;
  t _gate_q_3;
  cx _gate_q_5, _gate_q_3;
  tdg _gate_q_3;
  cx _gate_q_4, _gate_q_3;
  t _gate_q_3;
  cx _gate_q_5, _gate_q_3;
  tdg _gate_q_3;
  h _gate_q_3;
  x _gate_q_1;
  h _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  cx _gate_q_2, _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  h _gate_q_1;
  h _gate_q_8;
  t _gate_q_8;
  cx _gate_q_1, _gate_q_8;
  tdg _gate_q_8;
  cx _gate_q_0, _gate_q_8;
  t _gate_q_8;
  cx _gate_q_1, _gate_q_8;
  tdg _gate_q_8;
  h _gate_q_8;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  x _gate_q_4;
  x _gate_q_5;
  x _gate_q_6;
}
gate row_overlap _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_8 {
  ry(1.5707963267948966) _gate_q_1;
  amplitudes _gate_q_1, _gate_q_4, _gate_q_5;
  ridge _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_2;
  zero_flip_2 _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_2;
  intercept _gate_q_1, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7;
  query_dg _gate_q_1, _gate_q_3, _gate_q_6, _gate_q_7;
  cx _gate_q_1, _gate_q_2;
  ry(-1.5707963267948966) _gate_q_1;
  zero_flip_3 _gate_q_1, _gate_q_3, _gate_q_2, _gate_q_4, _gate_q_5, _gate_q_6, _gate_q_7, _gate_q_0, _gate_q_8;
}
qubit[1] marked;
qubit[1] readout;
qubit[1] flag;
qubit[1] real;
qubit[2] index;
qubit[2] feature;
qubit[1] work;
row_overlap marked[0], readout[0], flag[0], real[0], index[0], index[1], feature[0], feature[1], work[0];
